#include "app/cli/json_writer.h"
#include "app/cli/output.h"
#include "app/cli/pack_commands.h"
#include "app/keyservice/server.h"
#include "app/keyservice/tokens.h"
#include "app/keyservice/trial.h"
#include "core/io/files.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw::cli {

namespace {

constexpr Option configOption{"config", "FILE", "The key service's configuration.", true};

keyservice::TokenStore tokenStoreOf(const Invocation& call)
{
    return keyservice::TokenStore(keyservice::readConfig(call.path("config")).tokens);
}

ExitStatus runServe(const Invocation& call)
{
    const keyservice::Server server(keyservice::readConfig(call.path("config")), keyPassphrase(call),
                                    [](std::string_view line) { report(line); });
    printResult(call, {{"url", server.url()}});
    flushOutput();
    keyservice::Server::waitForSignal();
    return ExitStatus::Done;
}

ExitStatus runTrial(const Invocation& call)
{
    keyservice::TrialOptions options{call.path("key"), call.path("author"), keyPassphrase(call)};
    options.port = call.integer("port", 0, 65535).value_or(options.port);
    const keyservice::Trial trial = keyservice::setUpTrial(call.argument(0), options);
    printResult(call, {{"config", toUtf8(trial.config)},
                       {"certificate", toUtf8(trial.certificate)},
                       {"token_file", toUtf8(trial.token)}});
    report(say("The certificate and the token last %1 days. Start the service with: chartwright-cli serve "
               "--config \"%2\"",
               keyservice::trialDays, toUtf8(trial.config)));
    return ExitStatus::Done;
}

/// `pack` is a pack's id, or its file.
QString packIdOf(const std::filesystem::path& pack)
{
    const std::optional<std::string> id = fromHex(toUtf8(pack));
    if (id && id->size() == pack::idBytes)
        return QString::fromStdString(toHex(*id));
    return QString::fromStdString(toHex(pack::SealedPack(pack::Source::ofFile(pack)).header().id.view()));
}

ExitStatus runGrant(const Invocation& call)
{
    if (call.has("all-packs") != call.arguments().empty())
        throw UsageError("Name the packs that the token is for, or give --all-packs.");
    constexpr double secondsPerDay = 24 * 3600;
    const double days = call.number("days", 0.0001, 3650).value_or(30);
    keyservice::Grant grant{
        .label = call.text("label"),
        .expires = QDateTime::currentDateTimeUtc().addSecs(static_cast<qint64>(days * secondsPerDay)),
        .allPacks = call.has("all-packs")};
    std::ranges::transform(call.arguments(), std::back_inserter(grant.packs), packIdOf);
    const std::string token = tokenStoreOf(call).issue(grant);
    const std::string id = keyservice::TokenStore::idOf(token);
    const std::string expires = grant.expires.toString(Qt::ISODate).toStdString();
    if (call.json()) {
        printResult(call, {{"token", token}, {"id", id}, {"expires", expires}});
    } else {
        printLine(token);
        report(say("Token %1 lasts until %2. It cannot be shown again.", id, expires));
    }
    return ExitStatus::Done;
}

ExitStatus runTokens(const Invocation& call)
{
    const std::vector<keyservice::Grant> grants = tokenStoreOf(call).list();
    std::optional<JsonWriter> json;
    if (call.json())
        json.emplace().beginArray();
    for (const keyservice::Grant& grant : grants) {
        const std::string expires = grant.expires.toString(Qt::ISODate).toStdString();
        if (!json) {
            printLine(say("%1  %2 %3  %4  %5", grant.id, grant.hasExpired() ? "expired" : "until", expires,
                          grant.allPacks ? "all packs" : grant.packs.join(',').toStdString(), grant.label));
            continue;
        }
        json->beginObject().field("id", grant.id).field("label", grant.label).field("expires", expires);
        json->field("all_packs", grant.allPacks).key("packs").beginArray();
        for (const QString& id : grant.packs)
            json->value(id.toStdString());
        json->endArray().endObject();
    }
    if (json)
        json->endArray();
    return ExitStatus::Done;
}

ExitStatus runRevoke(const Invocation& call)
{
    tokenStoreOf(call).revoke(toUtf8(call.argument(0)));
    return ExitStatus::Done;
}

} // namespace

Commands serviceCommands()
{
    return {
        {"serve", "", "Run the HTTPS key service.", 0, 0, runServe, {configOption, keyPassphraseOption}},
        {"trial",
         "FOLDER",
         "Set up a key service on this machine, with keys, a certificate and a token.",
         1,
         1,
         runTrial,
         {{"key", "GAME.key.pem", "Use this private key, instead of making a pair."},
          {"author", "AUTHOR.pub.pem", "List this author, instead of making a pair."},
          {"port", "N", "The port to listen on (default: 8443; 0 takes any free one)."},
          keyPassphraseOption}},
        {"grant",
         "[PACK_OR_ID...]",
         "Print a new token for the key service.",
         0,
         Command::anyNumber,
         runGrant,
         {configOption,
          {"all-packs", nullptr, "Cover every pack of the listed authors."},
          {"days", "N", "How long it lasts (default: 30)."},
          {"label", "TEXT", "Whose it is, for the list of tokens."}}},
        {"tokens", "", "List the key service's tokens.", 0, 0, runTokens, {configOption}},
        {"revoke", "TOKEN_ID", "Withdraw a token at once.", 1, 1, runRevoke, {configOption}},
    };
}

} // namespace cw::cli
