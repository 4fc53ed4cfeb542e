#include "app/cli/pack_commands.h"

#include "app/cli/json_writer.h"
#include "app/cli/output.h"
#include "app/keyservice/client.h"
#include "core/model/text.h"
#include "core/pack/export.h"
#include "core/pack/key_files.h"

#include <algorithm>

namespace cw::cli {

namespace {

PrivateKey privateKeyOf(const Invocation& call, const char* option)
{
    try {
        return pack::readPrivateKey(call.path(option), keyPassphrase(call));
    } catch (const Error& error) {
        Diagnostic problem = error.diagnostic();
        if (problem.code == "passphrase-needed")
            problem.message += " Give it with --key-passphrase-file.";
        throw Error(std::move(problem));
    }
}

/// The first argument, with every byte checked.
pack::SealedPack checkedPack(const Invocation& call)
{
    const auto author =
        call.has("author") ? std::optional(pack::readPublicKey(call.path("author"))) : std::nullopt;
    pack::SealedPack sealed(pack::Source::ofFile(call.argument(0)), author);
    TerminalProgress progress("Checking");
    sealed.checkEveryPart(progress);
    return sealed;
}

ExitStatus runKeygen(const Invocation& call)
{
    const pack::KeyPairPaths paths(call.argument(0));
    const std::string passphrase = keyPassphrase(call);
    const PrivateKey key =
        PrivateKey::generate(call.integer("bits", smallestKeyBits, largestKeyBits).value_or(usualKeyBits));
    pack::writeKeyPair(paths, key, passphrase);
    printResult(call, {{"private_key", toUtf8(paths.privateKey)},
                       {"public_key", toUtf8(paths.publicKey)},
                       {"fingerprint", toHex(key.publicKey().fingerprint())}});
    return ExitStatus::Done;
}

ExitStatus runExport(const Invocation& call)
{
    if (call.has("no-assets") && call.has("render-midi"))
        throw UsageError("--no-assets would leave out the sounds that --render-midi makes. Give only one.");
    pack::ExportOptions options{.allowForeignFiles = call.has("allow-foreign-files"),
                                .soundFont = call.path("soundfont")};
    for (const std::filesystem::path& file : call.paths("to"))
        options.keys.recipients.push_back(pack::readPublicKey(file));
    if (call.has("sign"))
        options.keys.author = privateKeyOf(call, "sign");

    const Project project = call.open(call.argument(0));
    pack::ContentOptions content{.includeAssets = !call.has("no-assets"),
                                 .renderMidi = call.has("render-midi")};
    if (call.has("chart"))
        content.charts = {call.chartIndex(project)};
    Progress planning;
    const pack::Plan plan = pack::planExport(project, content, planning);
    report(plan.warnings);
    report(plan.errors);
    if (!options.allowForeignFiles)
        report(plan.foreignFiles);

    TerminalProgress progress("Exporting");
    const pack::Exported exported = pack::exportPack(plan, call.argument(1), options, progress);
    progress.finish();
    report(pack::keyWarnings(options.keys));
    printResult(call, {{"id", exported.id}});
    return ExitStatus::Done;
}

ExitStatus runVerify(const Invocation& call)
{
    const pack::SealedPack sealed = checkedPack(call);
    printResult(call, {{"signature", "good"},
                       {"author", toHex(sealed.header().author.view())},
                       {"id", toHex(sealed.header().id.view())}});
    return ExitStatus::Done;
}

pack::Reader unlocked(pack::SealedPack sealed, const Invocation& call)
{
    if (call.has("key"))
        return {std::move(sealed), privateKeyOf(call, "key")};
    const std::string token = call.secret("token-file");
    Secret key = keyservice::Client(call.text("service"), keyservice::Trust(call.path("ca")))
                     .contentKey(sealed.headerBytes(), trimmed(token));
    return {std::move(sealed), std::move(key)};
}

ExitStatus runOpenPack(const Invocation& call)
{
    if (call.has("key") == call.has("service"))
        throw UsageError("Give either --key GAME.key.pem or --service URL.");
    if (call.has("service") != call.has("token-file"))
        throw UsageError("--service and --token-file go together.");
    constexpr int anyIndex = std::numeric_limits<int>::max();
    const std::optional<int> asset = call.integer("asset", 0, anyIndex);
    const int chart = call.integer("chart", 0, anyIndex).value_or(0);

    pack::SealedPack sealed = checkedPack(call);
    const std::string id = toHex(sealed.header().id.view());
    const pack::Reader reader = unlocked(std::move(sealed), call);
    if (asset)
        print(reader.asset(*asset));
    else if (call.has("contents"))
        listPackContents(reader, id, call.json());
    else
        listPackNotes(reader, chart, call.json());
    return ExitStatus::Done;
}

} // namespace

std::string keyPassphrase(const Invocation& call)
{
    return call.has(keyPassphraseOption.name) ? call.secret(keyPassphraseOption.name) : call.passphrase();
}

void printResult(const Invocation& call, const std::vector<std::pair<const char*, std::string>>& values)
{
    if (!call.json()) {
        for (const auto& [name, value] : values)
            printLine(say("%1: %2", name, value));
        return;
    }
    JsonWriter json;
    json.beginObject();
    for (const auto& [name, value] : values)
        json.field(name, value);
    json.endObject();
}

Commands packCommands()
{
    Commands commands{
        {"keygen",
         "PREFIX",
         "Make an RSA key pair: PREFIX.key.pem and PREFIX.pub.pem.",
         1,
         1,
         runKeygen,
         {{"bits", "N", "The key's size, from 2048 up (default: 3072)."}, keyPassphraseOption}},
        {"export",
         "FILE OUT.chartpack",
         "Write an encrypted pack of every chart, for a game.",
         2,
         2,
         runExport,
         {{"to", "GAME.pub.pem", "The public key of a game that may open it. Repeat it for several.", true},
          {"sign", "AUTHOR.key.pem", "Sign it with the author's private key."},
          keyPassphraseOption,
          {"no-assets", nullptr, "Leave out sounds, music and images."},
          {"render-midi", nullptr, "Put MIDI voices in as sound files too."},
          {"soundfont", "FILE", "Render them with this SoundFont."},
          {"allow-foreign-files", nullptr, "Ship files from outside the song's folder, or of other kinds."}}},
        {"verify",
         "PACK",
         "Check a pack's signature and every byte of it, without decrypting.",
         1,
         1,
         runVerify,
         {{"author", "AUTHOR.pub.pem", "The author's public key.", true}}},
        {"open-pack",
         "PACK",
         "List a pack's notes, as the game will see them.",
         1,
         1,
         runOpenPack,
         {{"key", "GAME.key.pem", "Open it with the game's private key."},
          keyPassphraseOption,
          {"service", "URL", "Ask this key service instead."},
          {"token-file", "FILE", "Its bearer token, on this file's first line; - is standard input."},
          {"ca", "CERT.pem", "Trust only these certificates, instead of the system's."},
          {"author", "AUTHOR.pub.pem", "Refuse a pack that this author did not sign."},
          {"contents", nullptr, "List the song's fields, charts and assets instead."},
          {"asset", "N", "Write that asset's bytes to standard output instead."}}},
    };
    std::ranges::move(serviceCommands(), std::back_inserter(commands));
    return commands;
}

} // namespace cw::cli
