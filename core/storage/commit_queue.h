#pragma once

#include "core/io/files.h"

#include <deque>
#include <future>

namespace cw {

/// Commits many small files side by side. Each commit waits for the disk, and the system serves waits that
/// overlap all at once. Destruction waits for those under way.
class CommitQueue {
public:
    /// Both throw the `Error` of any earlier file.
    void add(std::unique_ptr<AtomicFile> file)
    {
        waitDownTo(mostAtOnce - 1);
        m_commits.push_back(std::async(std::launch::async, &AtomicFile::commit, std::move(file)));
    }
    void finish() { waitDownTo(0); }

private:
    static constexpr std::size_t mostAtOnce = 48;

    void waitDownTo(std::size_t count)
    {
        while (m_commits.size() > count) {
            std::future<void> oldest = std::move(m_commits.front());
            m_commits.pop_front();
            oldest.get();
        }
    }

    std::deque<std::future<void>> m_commits;
};

} // namespace cw
