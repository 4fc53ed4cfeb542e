#include "tests/pack/running_service.h"

#include "core/model/text.h"

namespace cw::test {

RunningService::RunningService(const PackSong& song)
    : trial(keyservice::setUpTrial(song.path("trial"),
                                   {toPath(song.game.privateFile), toPath(song.author.publicFile), {}, 0})),
      config(keyservice::readConfig(trial.config)),
      tokens(config.tokens),
      token(trimmed(readFile(trial.token)))
{
    restart();
}

void RunningService::restart()
{
    m_server.emplace(config, "", [this](std::string_view line) {
        const std::scoped_lock lock(m_mutex);
        m_log += QString::fromUtf8(line.data(), std::ssize(line));
    });
}

void RunningService::restartWithCertificate(const std::string& names, int days)
{
    const keyservice::Certificate certificate = keyservice::selfSignedCertificate(names, days);
    writeFile(config.certificate, certificate.pem);
    writeFile(config.certificateKey, certificate.keyPem.view());
    restart();
}

QStringList RunningService::log() const
{
    const std::scoped_lock lock(m_mutex);
    return m_log;
}

} // namespace cw::test
