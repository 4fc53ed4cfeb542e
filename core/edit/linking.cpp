#include "core/edit/linking.h"

#include "core/edit/each_chart.h"
#include "core/edit/images.h"
#include "core/edit/landing.h"
#include "core/edit/link_anchor.h"
#include "core/edit/note_editing.h"
#include "core/edit/sound_change.h"
#include "core/edit/sound_difference.h"

#include <algorithm>
#include <optional>

namespace cw {

namespace {

/// A chart that is linked both before and after an operation.
struct Member {
    const Chart* before = nullptr;
    Chart* after = nullptr;
};

/// Branch ids mean the same only in charts that were read from one text.
bool shareBranches(const Chart& left, const Chart& right)
{
    return !left.origin->branchChoices.empty() && left.origin->branchChoices == right.origin->branchChoices &&
           left.origin->bytes == right.origin->bytes;
}

template <typename Item>
std::vector<Item> carriedOver(std::vector<Item> items, const Chart& from, const Chart& to)
{
    if (!shareBranches(from, to)) {
        for (Item& item : items)
            item.branch = sharedBranch;
    }
    return items;
}

std::vector<Event> eventsWhere(std::vector<Event> events, bool (Event::*isWanted)() const)
{
    std::erase_if(events, [&](const Event& event) { return !(event.*isWanted)(); });
    return events;
}

void copyTiming(const Chart& from, Chart& to)
{
    if (haveSameTiming(from, to))
        return;
    std::vector<Event> events = to.timing.events();
    std::erase_if(events, [](const Event& event) { return event.changesTime(); });
    const auto own = std::ssize(events);
    for (const Event& event : carriedOver(eventsWhere(from.timing.events(), &Event::changesTime), from, to))
        events.push_back(event);
    std::inplace_merge(events.begin(), events.begin() + own, events.end());
    to.timing = {from.timing.initialBpm(), Measures(carriedOver(from.timing.measures().lengths(), from, to)),
                 std::move(events)};
    to.musicOffset = from.musicOffset;
}

void passOnImageNames(const Member& leader, Chart& follower)
{
    if (leader.before->images == leader.after->images)
        return;
    std::map<std::string, std::string> newNames;
    for (const auto& [id, name] : *leader.before->images) {
        if (std::string now = imageName(*leader.after, id); !now.empty() && now != name)
            newNames[name] = std::move(now);
    }
    renameImages(follower, newNames);
}

void passOnImages(const Member& leader, const Member& follower)
{
    const auto imagesOf = [](const Chart* chart) {
        return eventsWhere(chart->timing.events(), &Event::isImage);
    };
    if (follower.before->images == follower.after->images)
        passOnImageNames(leader, *follower.after);
    const std::vector<Event> old = imagesOf(leader.before);
    const std::vector<Event> now = imagesOf(leader.after);
    std::vector<Event> own = imagesOf(follower.after);
    if (old == now || own != imagesOf(follower.before))
        return;

    const std::vector<Event> gone = eventsWithout(old, now);
    std::erase_if(own,
                  [&](const Event& event) { return !std::binary_search(gone.begin(), gone.end(), event); });
    ImageTable images(*follower.after);
    std::vector<Event> added = carriedOver(eventsWithout(now, old), *leader.after, *follower.after);
    for (Event& event : added)
        event = images.adopt(event, *leader.after);
    images.storeIn(*follower.after);
    replaceEvents(*follower.after, own, std::move(added));
}

void passOnTiming(const std::vector<Member>& members)
{
    const auto leader = std::ranges::find_if(members, [](const Member& member) {
        return member.before->timing != member.after->timing ||
               member.before->images != member.after->images ||
               member.before->musicOffset != member.after->musicOffset;
    });
    for (const Member& follower : members) {
        if (leader == members.end() || follower.after == leader->after)
            continue;
        passOnImages(*leader, follower);
        copyTiming(*leader->after, *follower.after);
    }
}

/// For each sound id, whether it has another source now; empty if none has.
std::vector<bool> redefinedSounds(const Project& before, const Project& after)
{
    std::vector<bool> redefined;
    if (&*before.sounds == &*after.sounds)
        return redefined;
    for (SoundId id = 1; id < std::max(before.sounds->size(), after.sounds->size()); ++id) {
        if (before.sound(id).source != after.sound(id).source) {
            redefined.resize(id + 1);
            redefined[id] = true;
        }
    }
    return redefined;
}

/// Works out what one operation did to the music of each chart.
class MusicChanges {
public:
    MusicChanges(const Draft& before, const Draft& after)
        : m_before(before), m_after(after), m_redefined(redefinedSounds(before.project, after.project))
    {
    }

    SoundKeys& keys() { return m_keys; }

    [[nodiscard]] bool leavesAlone(const Member& member) const
    {
        return m_redefined.empty() && member.before->notes.begin() == member.after->notes.begin();
    }

    SoundChange of(const Member& member)
    {
        const NoteChanges notes = member.before->notes.changesTo(member.after->notes);
        SoundChange change = changeBetween(strikes(notes.removed), strikes(notes.added));
        if (m_redefined.empty())
            return change;
        const auto isRedefined = [&](SoundId id) { return id < m_redefined.size() && m_redefined[id]; };
        std::vector<Note> affected;
        for (const Note& note : member.before->notes) {
            if (isRedefined(note.sound) || isRedefined(note.tailSound))
                affected.push_back(note);
        }
        change.combine(changeBetween(strikesOf(m_before.project, affected, m_keys), strikes(affected)));
        return change;
    }

    /// Of a run of one sound that moves by its own spacing, only the ends change. If that run is the
    /// selection, this names every step of it, so that each key note follows its own sound.
    SoundChange spelledOut(SoundChange change)
    {
        const NoteList& old = m_before.selection.notes;
        const NoteList& now = m_after.selection.notes;
        if (old.size() != now.size() || old.size() <= change.removed.size() || !m_redefined.empty() ||
            old.begin() == now.begin() || !change.onlyMoves())
            return change;
        SoundChange whole{strikes(old), strikes(now)};
        if (changeBetween(whole.removed, whole.added).soundsLike(change))
            return whole;
        return change;
    }

    /// A sound that comes back to a chart after its id got another source needs an id that still has it.
    void renumber(std::vector<Strike>& added)
    {
        if (m_redefined.empty())
            return;
        std::map<SoundKey, SoundId> ids;
        for (SoundId id = 1; id < m_after.project.sounds->size(); ++id)
            ids.try_emplace(m_keys.of(m_after.project, id), id);
        for (Strike& strike : added) {
            if (m_keys.of(m_after.project, strike.sound) != strike.key)
                strike.sound = ids[strike.key];
        }
    }

private:
    template <typename Notes>
    std::vector<Strike> strikes(const Notes& notes)
    {
        return strikesOf(m_after.project, notes, m_keys);
    }

    const Draft& m_before;
    const Draft& m_after;
    std::vector<bool> m_redefined;
    SoundKeys m_keys;
};

void passOnSounds(const Draft& before, Draft& after, std::vector<Member> members)
{
    std::erase_if(members, [&](const Member& member) { return !isKeySounded(after.project, *member.after); });
    if (members.size() < 2)
        return;
    MusicChanges music(before, after);
    std::size_t lead = 0;
    SoundChange change;
    while (lead < members.size() && (change = music.of(members[lead])).empty())
        ++lead;
    if (lead == members.size())
        return;
    const Chart& leader = *members[lead].after;
    if (&leader == &after.chart())
        change = music.spelledOut(std::move(change));
    members.erase(members.begin() + static_cast<std::ptrdiff_t>(lead));

    const auto planOf = [&](SoundChange missing, const Chart& follower, MusicChanges& known) {
        known.renumber(missing.added);
        missing.added = carriedOver(std::move(missing.added), leader, follower);
        return SoundChangePlan(std::move(missing));
    };
    // Most operations touch one chart, and then all the others lack the same.
    const auto takesUsualPlan = [&](const Member& member) {
        return music.leavesAlone(member) && !shareBranches(leader, *member.after);
    };
    std::optional<SoundChangePlan> usualPlan;
    if (const auto taker = std::ranges::find_if(members, takesUsualPlan); taker != members.end())
        usualPlan = planOf(change, *taker->after, music);

    forEachChart(members.size(), change.removed.size() + change.added.size(), [&](std::size_t index) {
        const Member& member = members[index];
        MusicChanges own = music;
        if (takesUsualPlan(member)) {
            usualPlan->applyTo(after.project, member.after->notes, own.keys());
            return;
        }
        const SoundChange made = own.of(member);
        if (made.soundsLike(change))
            return;
        SoundChange missing = change;
        missing.combine(made.inverse());
        planOf(std::move(missing), *member.after, own)
            .applyTo(after.project, member.after->notes, own.keys());
    });
}

void unlinkIfDifferent(const Project& project, const Chart& anchor, std::vector<Chart*> charts)
{
    const auto isCopy = [&](const Chart& chart) {
        return chart.notes.begin() == anchor.notes.begin() && haveSameTiming(chart, anchor) &&
               project.field(chart, Field::Music) == project.field(anchor, Field::Music);
    };
    std::erase_if(charts,
                  [&](const Chart* chart) { return chart == &anchor || !chart->linked || isCopy(*chart); });
    if (charts.empty())
        return;
    const LinkAnchor music(project, anchor);
    forEachChart(charts.size(), anchor.notes.size(),
                 [&](std::size_t index) { charts[index]->linked = music.matches(project, *charts[index]); });
}

} // namespace

void keepLinkedChartsInStep(const Draft& before, Draft& after)
{
    std::vector<Member> members;
    std::vector<Chart*> doubtful;
    const Chart* anchor = nullptr;
    for (Chart& chart : after.project.charts) {
        if (!chart.linked)
            continue;
        const auto index = before.project.indexOf(chart.id);
        const Chart* old = index ? &before.project.charts[*index] : nullptr;
        const bool stays = old && old->linked && old->origin->branchChoices == chart.origin->branchChoices;
        if (stays)
            members.insert(&chart == &after.chart() ? members.begin() : members.end(), {old, &chart});
        if (stays && before.project.field(*old, Field::Music) == after.project.field(chart, Field::Music))
            anchor = &chart;
        else
            doubtful.push_back(&chart);
    }
    if (members.size() > 1) {
        passOnTiming(members);
        passOnSounds(before, after, members);
    }
    if (doubtful.empty())
        return;
    if (!anchor)
        anchor = members.empty() ? doubtful.front() : members.front().after;
    unlinkIfDifferent(after.project, *anchor, std::move(doubtful));
}

void unlinkChartsThatDiffer(Project& project)
{
    std::vector<Chart*> linked;
    for (Chart& chart : project.charts) {
        if (chart.linked)
            linked.push_back(&chart);
    }
    if (!linked.empty())
        unlinkIfDifferent(project, *linked.front(), linked);
}

std::optional<std::size_t> linkPartner(const Project& project, std::size_t index)
{
    for (std::size_t other = 0; other < project.charts.size(); ++other) {
        if (other != index && project.charts[other].linked)
            return other;
    }
    return std::nullopt;
}

void linkChart(Draft& draft, std::size_t index)
{
    Project& project = draft.project;
    Chart& chart = project.charts.at(index);
    const auto partner = linkPartner(project, index);
    if (std::exchange(chart.linked, true) || !partner)
        return;
    const Chart& song = project.charts[*partner];
    copyTiming(song, chart);
    if (const std::string music = project.field(song, Field::Music);
        music != project.field(chart, Field::Music))
        chart.header.update([&](Header& header) { header[Field::Music] = music; });
    if (!isKeySounded(project, song))
        return;
    SoundKeys keys;
    SoundChange change =
        changeBetween(strikesOf(project, chart.notes, keys), strikesOf(project, song.notes, keys));
    change.added = carriedOver(std::move(change.added), song, chart);
    SoundChangePlan(std::move(change)).applyTo(project, chart.notes, keys);
}

void unlinkChart(Draft& draft, std::size_t index)
{
    draft.project.charts.at(index).linked = false;
}

} // namespace cw
