#include "tests/editor_fixture/editor_fixture.h"
#include "tests/storage/scratch/scratch.h"
#include "ui/picture/chart_picture.h"
#include "ui/picture/columns.h"
#include "ui/theme/colours.h"

#include <QImage>

namespace cw {

using namespace test;

namespace {

void draw(const Project& project, const std::filesystem::path& file)
{
    Progress progress;
    writeChartPicture(project, project.charts.front(), file, progress);
}

/// The box around the pixels of one colour, below the heading.
QRect boxOf(const QImage& image, QRgb colour)
{
    QRect box;
    for (int y = 200; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == colour)
                box |= QRect(x, y, 1, 1);
        }
    }
    return box;
}

Project endingInMeasure(int measure)
{
    return smallProject("beat-7k",
                        {{.position = Position(measure * countsPerMeasure), .lane = Lane::key(1)}});
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void notesAndEventsStandWhereTheyBelong()
    {
        const Position bar(countsPerMeasure);
        Project project =
            smallProject("beat-7k", {{.position = bar, .lane = Lane::key(0)},
                                     {.position = bar, .length = bar, .lane = Lane::key(2)},
                                     {.position = bar + bar, .lane = Lane::key(5), .kind = NoteKind::Mine}});
        project.charts[0].timing = Timing(120, {}, {{Position(4800), EventKind::Stop, 48}});
        const Scratch out;
        draw(project, out / "a.png");
        const QImage image(toQString(out / "a.png"));
        const QRect scratch = boxOf(image, colours().lane(LaneRole::Scratch));
        const QRect hold = boxOf(image, colours().lane(LaneRole::BlueKey));
        const QRect mine = boxOf(image, colours().error);
        const QRect stop = boxOf(image, colours().warning);
        const int measure = qRound(2 * picture::measureHeight);
        QVERIFY(scratch.isValid() && scratch.right() < hold.left() && hold.right() < mine.left());
        QCOMPARE(hold.bottom(), scratch.bottom());
        QVERIFY(std::abs(hold.height() - measure) < 10);
        QVERIFY(std::abs(scratch.center().y() - mine.center().y() - measure) < 4);
        QVERIFY(std::abs(stop.center().y() - scratch.bottom() - measure / 2) < 10);
    }

    void aLightPictureIsOnWhiteWhateverTheWindowsTheme()
    {
        const Project project = endingInMeasure(1);
        const Scratch out;
        Progress progress;
        writeChartPicture(project, project.charts.front(), out / "a.png", progress, Theme::Light);
        const QImage image(toQString(out / "a.png"));
        QCOMPARE(image.pixel(2, image.height() - 2), 0xffffffff);
        QVERIFY(boxOf(image, coloursOf(Theme::Light).lane(LaneRole::WhiteKey)).isValid());
    }

    void columnsBreakAtBarLines()
    {
        Chart chart = endingInMeasure(6).charts[0];
        chart.timing = Timing(120, Measures({{1, 0.75}, {4, 1e6}}), {});
        chart.notes = NoteList({{.position = chart.timing.measures().start(6)}});
        const std::vector<picture::Column> columns = picture::columnsOf(chart);
        QCOMPARE(columns.size(), 3);
        QCOMPARE(columns[0].height(), 3.75 * picture::measureHeight);
        QCOMPARE(columns[0].yOf(Position(9600 + 7200 + 4800)), -2.25 * picture::measureHeight);
        QCOMPARE(columns[1].height(), picture::columnHeight);
        QCOMPARE(columns[2].bands.front().measure, 5);
    }

    void aLongChartTakesPagesOrIsRefused()
    {
        const Scratch out;
        QCOMPARE(refusalOf([&] { draw(endingInMeasure(2399), out / "a.png"); }), "picture-too-large");
        QCOMPARE(refusalOf([&] { draw(endingInMeasure(99'999), out / "a.pdf"); }), "picture-too-large");
        QCOMPARE(refusalOf([&] { draw(endingInMeasure(1), out / "a.bms"); }), "unknown-format");
        QCOMPARE(out.listing(), QStringList());
        draw(endingInMeasure(2399), out / "a.pdf");
        const QByteArray pdf = QByteArray::fromStdString(readFile(out / "a.pdf"));
        // Six columns of four measures to a page.
        QCOMPARE(pdf.count("/Type /Page\n"), 100);
    }
};

CW_TEST_SUITE(PictureTest)

} // namespace cw

#include "picture_test.moc"
