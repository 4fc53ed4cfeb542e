#pragma once

#include "core/io/files.h"
#include "core/pack/reader/reader.h"

namespace cw::pack {

struct Keys {
    std::vector<PublicKey> recipients;
    std::optional<PrivateKey> author;
};

/// Seals parts into a pack's file as they come, under a fresh key. Everything here throws `Error`.
class Writer {
public:
    Writer(const std::filesystem::path& target, const Keys& keys);

    /// `produce` hands the part's bytes to the sink that it is given.
    void addPart(const std::function<void(const Sink&)>& produce);
    void addPart(std::string_view bytes);
    /// Adds the table and the header, and opens what was written, as a game would. The reader must go before
    /// `commit`.
    [[nodiscard]] Reader finish();
    /// Replaces the target.
    void commit() { m_file.commit(); }

    [[nodiscard]] const Header& header() const { return m_header; }

private:
    [[nodiscard]] Source written() const;

    std::string m_name;
    std::optional<PrivateKey> m_author;
    Secret m_key;
    Header m_header;
    RecordWriter m_table;
    AtomicFile m_file;
};

} // namespace cw::pack
