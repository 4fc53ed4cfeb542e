#include "tests/fuzz/parsers/parsers.h"
#include "tests/support/suite.h"

#include <random>

namespace cw {

/// A quick, seeded stand-in for the fuzzer, which holds the parsers to the same promises.
class MutationTest : public QObject {
    Q_OBJECT

    static std::string damaged(std::string bytes, std::mt19937& random)
    {
        static constexpr std::array words{"0",         "-1",          "nan", "1e308",
                                          "0.0000001", "99999999999", "\n",  "\xff"};
        for (auto changes = 1 + random() % 3; changes > 0 && !bytes.empty(); --changes) {
            const std::size_t at = random() % bytes.size();
            if (const auto kind = random() % 3; kind == 0)
                bytes[at] = static_cast<char>(random());
            else if (kind == 1)
                bytes.erase(at, random() % 8);
            else
                bytes.insert(at, words[random() % words.size()]);
        }
        return bytes;
    }

private slots:
    void damagedFilesOpenOrAreRefused_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(fuzz::parsers()); ++index)
            QTest::newRow(fuzz::parsers()[index].name.data()) << index;
    }

    void damagedFilesOpenOrAreRefused()
    {
        QFETCH(int, index);
        const fuzz::Parser& parser = fuzz::parsers()[index];
        std::mt19937 random(1);
        for (const std::string& seed : parser.seeds()) {
            QVERIFY(parser.read(seed));
            for (int round = 0; round < 300; ++round) {
                const std::string bytes = damaged(seed, random);
                try {
                    parser.read(bytes);
                } catch (const std::exception& error) {
                    QFAIL(QByteArray(
                        error.what() +
                        (": " + QByteArray::fromStdString(bytes).toPercentEncoding(" #:,\"{}[]=;"))));
                }
            }
        }
    }
};

CW_TEST_SUITE(MutationTest)

} // namespace cw

#include "mutation_test.moc"
