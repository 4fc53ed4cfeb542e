#include "core/io/new_file.h"

#include "core/model/diagnostic.h"
#include "core/model/text.h"

namespace cw {

NewFile::NewFile(const std::filesystem::path& path) : m_file(path)
{
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail();
}

void NewFile::write(std::string_view bytes)
{
    for (qint64 written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        written = m_file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            fail();
    }
}

void NewFile::fail() const
{
    throw Error("unwritable-file",
                say("cannot be written: %1. Nothing was overwritten.", m_file.errorString().toStdString()),
                m_file.fileName().toStdString());
}

} // namespace cw
