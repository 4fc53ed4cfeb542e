#include "core/edit/chart_editing.h"
#include "core/edit/header_editing.h"
#include "core/edit/images.h"
#include "core/edit/kind_editing.h"
#include "core/edit/linking.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/selecting.h"
#include "core/edit/sound_editing.h"
#include "tests/edit/songs.h"

namespace cw::test {

class LinkingTest : public QObject {
    Q_OBJECT

    /// Runs an operation on the first chart, with all its notes selected.
    static Document edited(Project project, const Operation& operation)
    {
        Document document(std::move(project));
        document.select(everythingIn(document.state().chart()));
        document.apply("Edit", operation);
        return document;
    }

    static void later(Draft& draft) { moveSelection(draft, {Position(600)}); }

private slots:
    void differencesIgnoreLanesIdsCaseAndExtension()
    {
        using Kind = SoundDifference::Kind;
        const Project song = songOf({{key(1, 0, 1), key(1, 600, 2), key(1, 1200, 3), key(2, 1200)},
                                     {background(0, 0, 4), key(2, 601, 2), key(1, 96000, 3)}});
        const auto differences = soundDifferences(song, song.charts[0], song, song.charts[1]);
        QCOMPARE(differences.size(), 3U);
        QCOMPARE(differences[0].kind, Kind::Moved);
        QCOMPARE(differences[0].second->position, Position(601));
        QCOMPARE(differences[1].kind, Kind::Missing);
        QCOMPARE(differences[2].kind, Kind::Added);
        QCOMPARE(differences[2].name, "c.wav");
        QCOMPARE(differences[2].place().seconds, 20.0);
    }

    void differencesAreInTimeNotInPosition()
    {
        Project song = songOf({{key(1, 9600, 1)}, {key(1, 19200, 1)}});
        song.charts[1].timing = Timing(240, {}, {});
        QVERIFY(soundDifferences(song, song.charts[0], song, song.charts[1]).empty());
        QVERIFY(!canLink(song, song.charts[0], song, song.charts[1]));
        QVERIFY(!Document(song).project().charts[1].linked);
    }

    void aNewSoundReachesTheBackgroundInOneUndoStep()
    {
        Document document = edited(songOf({{}, {}}), [](Draft& draft) { placeNote(draft, key(1, 0, 2)); });
        QCOMPARE(notesOf(document, 1), Notes{background(0, 0, 2)});
        document.undo();
        QCOMPARE(document.project(), songOf({{}, {}}));
    }

    void laneMovesAndSilentNotesStayInTheirChart()
    {
        const Document document = edited(songOf({{key(1, 0, 1)}, {key(5, 0, 4)}}), [](Draft& draft) {
            moveSelection(draft, {.columns = 1});
            placeNote(draft, key(1, 600));
        });
        QCOMPARE(notesOf(document, 1), Notes{key(5, 0, 4)});
    }

    void aKeyNoteFollowsItsSoundUnlessItsLaneIsTaken()
    {
        const Document document = edited(songOf({{background(0, 0, 1), background(1, 0, 2)},
                                                 {key(1, 0, 4, 300), key(2, 0, 2), key(2, 600)}}),
                                         later);
        QCOMPARE(notesOf(document, 1), (Notes{key(1, 600, 4, 300), key(2, 600), background(0, 600, 2)}));
    }

    void eachNoteOfAMovedRunFollowsItsOwnSound()
    {
        const Document document = edited(songOf({{key(1, 0, 1), key(1, 600, 1), key(1, 1200, 1)},
                                                 {key(1, 0, 1), key(2, 600, 1), key(3, 1200, 1)}}),
                                         later);
        QCOMPARE(notesOf(document, 1), (Notes{key(1, 600, 1), key(2, 1200, 1), key(3, 1800, 1)}));
    }

    void anotherSoundTakesTheKeyNotesPlace()
    {
        const Document document = edited(songOf({{key(1, 0, 1)}, {key(4, 0, 1)}}),
                                         [](Draft& draft) { setSelectionSound(draft, 3); });
        QCOMPARE(notesOf(document, 1), Notes{key(4, 0, 3)});
    }

    void aRemovedSoundLeavesAHoldsTail()
    {
        const Document document =
            edited(songOf({{key(1, 0, 1), background(0, 600, 2)}, {withTail(key(4, 0, 1, 600), 2)}}),
                   [](Draft& draft) {
                       eraseItems(draft, {NoteList({background(0, 600, 2)})}, Erasing::RemoveSound);
                   });
        QCOMPARE(notesOf(document, 1), Notes{key(4, 0, 1, 600)});
        QCOMPARE(document.state().selection.notes.toVector(), Notes{key(1, 0, 1)});
    }

    void aNewSourceReachesChartsThatUseAnotherId()
    {
        const Document document = edited(songOf({{key(1, 0, 1)}, {key(4, 0, 4)}}),
                                         [](Draft& draft) { replaceSound(draft, 1, SoundFile{"d.wav"}); });
        QCOMPARE(notesOf(document, 1), Notes{key(4, 0, 1)});
    }

    void aNewSourceSparesWhatTheChartInViewPlaysUnderAnotherId()
    {
        const Document document =
            edited(songOf({{key(1, 0, 1), key(1, 600, 4)}, {key(4, 0, 1), key(4, 600, 1)}}),
                   [](Draft& draft) { replaceSound(draft, 1, SoundFile{"d.wav"}); });
        QCOMPARE(notesOf(document, 1), (Notes{key(4, 0, 1), key(4, 600, 4)}));
    }

    void timingAndImagesPassOnButScrollDoesNot()
    {
        Project song = songOf({{}, {}});
        song.charts[1].images = std::map<ImageId, std::string>{{1, "other.png"}};
        const Document document = edited(song, [](Draft& draft) {
            setInitialTempo(draft, 90);
            setMusicOffset(draft, 1.5);
            setEvent(draft, {Position(600), EventKind::Stop, 48});
            setEvent(draft, {Position(600), EventKind::Scroll, 2});
            setImageEvent(draft, Position(1200), EventKind::BaseImage, "sky.png");
        });
        const Chart& other = document.project().charts[1];
        QVERIFY(haveSameTiming(document.project().charts[0], other));
        QCOMPARE(other.musicOffset, 1.5);
        QCOMPARE(other.timing.events().size(), 2U);
        QCOMPARE(imageName(other, other.timing.events()[1].image), "sky.png");
    }

    void whatAnOperationDidToEveryChartIsNotDoneTwice()
    {
        const Document document = edited(songOf({{key(1, 0, 1)}, {key(4, 0, 1), key(5, 0)}}),
                                         [](Draft& draft) { insertMeasures(draft, 0, 1); });
        QCOMPARE(notesOf(document, 1), (Notes{key(4, 9600, 1), key(5, 9600)}));
    }

    void chartsOverAMusicFileKeepTheirOwnSounds()
    {
        Project song = songOf({{key(1, 0, 1)}, {key(4, 0, 1)}});
        song.song = Header{{Field::Music, "song.ogg"}};
        Document document = edited(song, later);
        QCOMPARE(notesOf(document, 1), Notes{key(4, 0, 1)});
        QVERIFY(document.project().charts[1].linked);
        document.apply("Edit", [](Draft& draft) { setSongField(draft, Field::Music, {}); });
        QVERIFY(!document.project().charts[1].linked);
    }

    void aChartThatArrivesDifferentIsUnlinkedNotOverwritten()
    {
        const Document document = edited(songOf({{key(1, 0, 1)}}), [](Draft& draft) {
            draft.project.addChart(songOf({{key(1, 0, 2)}}).charts[0]);
        });
        QVERIFY(document.project().charts[0].linked && !document.project().charts[1].linked);
        QCOMPARE(notesOf(document, 1), Notes{key(1, 0, 2)});
    }

    void linkingAdoptsTheSongAndKeepsKeyNotes()
    {
        const Document document =
            edited(songOf({{key(1, 0, 1), key(1, 600, 2)}, {key(4, 10, 1), key(5, 900, 3)}}),
                   [](Draft& draft) { linkChart(draft, 1); });
        QVERIFY(document.project().charts[1].linked);
        QCOMPARE(notesOf(document, 1), (Notes{key(4, 0, 1), background(0, 600, 2)}));
    }

    void anEditSharesTheRestOfALinkedChart()
    {
        Notes notes;
        for (int index = 0; index < 20'000; ++index)
            notes.push_back(key(1, index * 600, 1));
        const Project song = songOf({notes, notes});
        const Document document = edited(song, [](Draft& draft) { placeNote(draft, key(2, 6'000'000, 2)); });
        QCOMPARE(document.project().charts[1].notes.size(), 20'001U);
        QVERIFY(document.project().charts[1].notes.chunksNotIn(song.charts[1].notes) <= 2);
    }

    void rewritesOfALargeChartUndoAndRedo()
    {
        Notes notes;
        for (int index = 1; index <= 3000; ++index)
            notes.push_back(key(1, index * 600, 1 + index % 3));
        Document document(songOf({notes, notes}));
        std::vector<Project> states{document.project()};
        for (const Operation& operation : std::vector<Operation>{
                 later, [](Draft& draft) { placeNote(draft, key(2, 0, 1)); },
                 [](Draft& draft) { eraseItems(draft, draft.selection, Erasing::RemoveSound); },
                 [](Draft& draft) { removeChart(draft, 1); }}) {
            document.select(everythingIn(document.state().chart()));
            QVERIFY(document.apply("Edit", operation));
            states.push_back(document.project());
        }
        for (std::size_t step = states.size() - 1; step > 0; --step) {
            const std::optional<Position> firstChange = document.undo();
            QCOMPARE(document.project(), states[step - 1]);
            QVERIFY(step != 1 || firstChange == Position(600));
        }
        for (std::size_t step = 1; step < states.size(); ++step) {
            document.redo();
            QCOMPARE(document.project(), states[step]);
        }
    }

    void aNewChartHasTheWholeSongInItsBackground()
    {
        const Document document =
            edited(songOf({{withTail(key(1, 0, 1, 600), 2), key(2, 0), background(0, 0, 3)}}),
                   [](Draft& draft) { addChart(draft, *findLayout("4k"), "Easy"); });
        QCOMPARE(document.state().chartIndex, 1U);
        QVERIFY(document.state().chart().linked);
        QCOMPARE(notesOf(document, 1),
                 (Notes{background(0, 0, 3), background(1, 0, 1), background(0, 600, 2)}));
    }
};

CW_TEST_SUITE(LinkingTest)

} // namespace cw::test

#include "linking_test.moc"
