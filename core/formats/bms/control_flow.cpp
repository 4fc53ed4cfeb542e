#include "core/formats/bms/control_flow.h"

#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace cw::bms {

namespace {

using Kind = Branch::Kind;

/// Works out the nesting, which does not depend on the choices.
class TreeBuilder {
public:
    TreeBuilder(std::span<const int> choices, Report& report) : m_choices(choices), m_report(report) {}

    void read(Line& line)
    {
        if (line.isControl() && !follow(line))
            m_report.warn("stray-control", line.number,
                          say("%1 belongs to no open block, and is ignored.", nameOf(line.command)));
        line.branch = m_scopes.back().branch;
    }

    ControlFlow finish()
    {
        for (; m_scopes.size() > 1; m_scopes.pop_back()) {
            const Command closing = isCase(m_scopes.back()) ? Command::EndSwitch : Command::EndIf;
            m_flow.unclosed.push_back(closing);
            m_report.warn("unclosed-branch", m_flow.tree.branches[m_scopes.back().branch].line,
                          say("This branch runs to the end of the file. Close it with %1.", nameOf(closing)));
        }
        return std::move(m_flow);
    }

private:
    struct Scope {
        BranchId branch = sharedBranch;
        std::vector<std::size_t> randoms;   ///< The blocks opened in it and not yet ended.
        std::optional<std::size_t> opening; ///< A `#SWITCH` that waits for its first case.
    };

    bool follow(const Line& line)
    {
        switch (line.command) {
        case Command::If:
            openIf(line);
            return true;
        case Command::ElseIf:
            return openSibling(line, Kind::ElseIf);
        case Command::Else:
            return openSibling(line, Kind::Else);
        case Command::EndIf:
            return close(false).has_value();
        case Command::EndRandom:
            return endRandom();
        case Command::Case:
            return openSibling(line, Kind::Case);
        case Command::Default:
            return openSibling(line, Kind::Default);
        case Command::Skip:
            return std::ranges::any_of(m_scopes, [&](const Scope& scope) { return isCase(scope); });
        case Command::EndSwitch:
            return close(true).has_value();
        default:
            openBlock(line);
            return true;
        }
    }

    [[nodiscard]] bool isCase(const Scope& scope) const
    {
        return m_flow.tree.branches[scope.branch].kind >= Kind::Case;
    }

    int numberOf(const Line& line)
    {
        int number = 0;
        if (std::from_chars(line.value.data(), line.value.data() + line.value.size(), number).ec !=
            std::errc())
            m_report.warn("invalid-header", line.number,
                          say("%1 needs a whole number.", nameOf(line.command)));
        return number;
    }

    void checkSize(const Line& line) const
    {
        constexpr std::size_t most = std::numeric_limits<BranchId>::max();
        const BranchTree& tree = m_flow.tree;
        if (std::ssize(m_scopes) > limits::nesting || tree.branches.size() > most ||
            tree.blocks.size() > most)
            m_report.fail("too-many-branches",
                          say("A chart may have %1 branches, nested %2 deep. This one has more.", most,
                              limits::nesting),
                          line.number);
    }

    std::size_t addBlock(BranchBlock block)
    {
        block.parent = m_scopes.back().branch;
        m_flow.tree.blocks.push_back(std::move(block));
        return m_flow.tree.blocks.size() - 1;
    }

    void openBlock(const Line& line)
    {
        checkSize(line);
        const int number = numberOf(line);
        BranchBlock block{.isSwitch = line.command >= Command::Switch,
                          .range = std::max(number, 1),
                          .value = number,
                          .line = line.number};
        if (line.command == Command::Random || line.command == Command::Switch) {
            block.choice = m_choicesTaken++;
            block.value = *block.choice < m_choices.size() ? m_choices[*block.choice] : 1;
            if (block.value < 1 || block.value > block.range)
                m_report.fail("no-such-branch",
                              say("This %1 has no value %2. Choose one from 1 to %3.", nameOf(line.command),
                                  block.value, block.range),
                              line.number);
        }
        if (block.isSwitch)
            m_scopes.back().opening = addBlock(block);
        else
            m_scopes.back().randoms.push_back(addBlock(block));
    }

    void openBranch(const Line& line, Kind kind, std::size_t block)
    {
        BranchTree& tree = m_flow.tree;
        checkSize(line);
        const auto id = static_cast<BranchId>(tree.branches.size());
        const int value = kind == Kind::Else || kind == Kind::Default ? 0 : numberOf(line);
        tree.branches.push_back({kind, value, line.number, block, false});
        tree.blocks[block].branches.push_back(id);
        m_scopes.push_back({id});
    }

    void openIf(const Line& line)
    {
        if (m_scopes.back().randoms.empty() && m_scopes.size() > 1 && !isCase(m_scopes.back())) {
            m_report.add(Severity::Hint, "unclosed-branch", line.number,
                         say("The #IF before this one has no #ENDIF, and ends here."));
            m_scopes.pop_back();
        }
        if (m_scopes.back().randoms.empty()) {
            int value = 0;
            for (const Scope& scope : m_scopes)
                value = scope.randoms.empty() ? value : m_flow.tree.blocks[scope.randoms.back()].value;
            if (value == 0)
                m_report.warn("stray-control", line.number,
                              say("This #IF has no #RANDOM before it, so its lines never play."));
            m_scopes.back().randoms.push_back(addBlock({.value = value, .line = line.number}));
        }
        openBranch(line, Kind::If, m_scopes.back().randoms.back());
    }

    bool openSibling(const Line& line, Kind kind)
    {
        const auto block = close(kind >= Kind::Case);
        if (block)
            openBranch(line, kind, *block);
        return block.has_value();
    }

    /// Closes the innermost case, or the innermost `#IF`, with all that is open inside it. Returns its block.
    std::optional<std::size_t> close(bool wantsCase)
    {
        if (wantsCase && m_scopes.back().opening)
            return std::exchange(m_scopes.back().opening, std::nullopt);
        for (std::size_t depth = m_scopes.size() - 1; depth > 0; --depth) {
            if (isCase(m_scopes[depth]) == wantsCase) {
                const std::size_t block = m_flow.tree.branches[m_scopes[depth].branch].block;
                m_scopes.resize(depth);
                return block;
            }
        }
        return std::nullopt;
    }

    bool endRandom()
    {
        if (m_scopes.back().randoms.empty() && (isCase(m_scopes.back()) || !close(false)))
            return false;
        m_scopes.back().randoms.pop_back();
        return true;
    }

    std::span<const int> m_choices;
    Report& m_report;
    std::size_t m_choicesTaken = 0;
    ControlFlow m_flow;
    std::vector<Scope> m_scopes{Scope{}};
};

/// Runs through the lines as a player would.
class Selector {
public:
    explicit Selector(BranchTree& tree) : m_tree(tree), m_states(tree.blocks.size())
    {
        for (const Branch& branch : tree.branches) {
            if (branch.kind == Kind::Case && branch.value == tree.blocks[branch.block].value)
                m_states[branch.block].hasMatchingCase = true;
        }
        m_running.resize(tree.branches.size());
        m_running[sharedBranch] = true;
    }

    void read(Line& line)
    {
        Branch& branch = m_tree.branches[line.branch];
        if (branch.line == line.number) {
            branch.isActive = selects(branch) && m_running[m_tree.blocks[branch.block].parent];
            m_running[line.branch] = branch.isActive;
        }
        line.isActive = m_running[line.branch];
        if (line.isActive && line.command == Command::Skip)
            skip(line.branch);
    }

private:
    struct State {
        bool isTaken = false;
        bool isSkipped = false;
        bool hasMatchingCase = false;
    };

    bool selects(const Branch& branch)
    {
        State& state = m_states[branch.block];
        const bool matches = branch.value == m_tree.blocks[branch.block].value;
        if (branch.kind >= Kind::Case) {
            state.isTaken |= branch.kind == Kind::Case ? matches : !state.hasMatchingCase;
            return state.isTaken && !state.isSkipped;
        }
        const bool wasTaken = state.isTaken && branch.kind != Kind::If;
        state.isTaken = wasTaken || matches || branch.kind == Kind::Else;
        return state.isTaken && !wasTaken;
    }

    /// Stops every branch from `inner` out to the case around it.
    void skip(BranchId inner)
    {
        const auto parentOf = [&](BranchId id) { return m_tree.blocks[m_tree.branches[id].block].parent; };
        BranchId outer = inner;
        while (outer != sharedBranch && m_tree.branches[outer].kind < Kind::Case)
            outer = parentOf(outer);
        if (outer == sharedBranch)
            return;
        m_states[m_tree.branches[outer].block].isSkipped = true;
        for (BranchId id = inner; id != parentOf(outer); id = parentOf(id))
            m_running[id] = false;
    }

    BranchTree& m_tree;
    std::vector<State> m_states;
    std::vector<bool> m_running;
};

} // namespace

ControlFlow followControlFlow(std::span<Line> lines, std::span<const int> choices, Report& report)
{
    if (std::ranges::none_of(lines, &Line::isControl))
        return {};
    TreeBuilder builder(choices, report);
    for (Line& line : lines)
        builder.read(line);
    ControlFlow flow = builder.finish();
    Selector selector(flow.tree);
    for (Line& line : lines)
        selector.read(line);
    return flow;
}

} // namespace cw::bms
