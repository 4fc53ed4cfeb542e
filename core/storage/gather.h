#pragma once

#include "core/model/project.h"

// Several charts of one song as one project. One id of one file becomes one sound of the project, and two
// sounds of one chart never become one, since each is a voice of its own.

namespace cw {

/// The song gets the fields that every chart has, and charts that differ override them. The first project
/// gives the folder, and if it has several charts, it keeps its links. Throws `Error` past the limits.
[[nodiscard]] Project gatherProjects(std::vector<Project> projects);

/// Adds the charts of `other`, which take from the song the fields that they lack. Each is linked if its
/// timing and sound match those of the linked charts. Throws `Error` past the limits.
void importCharts(Project& project, Project other);

/// The reverse: one chart, without the sounds that only the others have.
[[nodiscard]] Project chartAlone(const Project& project, std::size_t index);

void requireChartCount(std::size_t count);

} // namespace cw
