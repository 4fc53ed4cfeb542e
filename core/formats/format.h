#pragma once

#include "core/model/diagnostic.h"
#include "core/model/project.h"

#include <string>
#include <vector>

// Every format has a stateless reader, and most have a writer, of these shapes. Neither touches the disk.
//     ReadResult readXxx(std::string_view bytes, const ReadOptions&);
//     WriteResult writeXxx(const Project&, const WriteOptions&);
// Both throw `Error` when they cannot go on.

namespace cw {

struct ReadOptions {
    std::string fileName;           ///< Without its folder. Messages name it, and `.pms` changes the lanes.
    std::vector<int> branchChoices; ///< For each `#RANDOM` in turn; 1 where the list ends.
    std::string encoding;           ///< Empty for the format's own rule.
    std::string passphrase;
};

struct ReadResult {
    Project project;
    Diagnostics diagnostics;
};

struct WriteOptions {
    std::string fileName;
    std::size_t chart = 0; ///< For formats that hold one chart.
    std::string passphrase;
};

struct WriteResult {
    std::string bytes;
    Diagnostics losses; ///< What the bytes do not hold: one entry for each kind of loss.
};

} // namespace cw
