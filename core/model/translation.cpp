#include "core/model/translation.h"

namespace cw {

namespace {

thread_local int untranslatedDepth = 0;

PatternTranslator& patternTranslator()
{
    static PatternTranslator translator;
    return translator;
}

} // namespace

void setPatternTranslator(PatternTranslator translator)
{
    patternTranslator() = std::move(translator);
}

std::optional<std::string> translatedPattern(std::string_view pattern)
{
    return untranslatedDepth == 0 && patternTranslator() ? patternTranslator()(pattern) : std::nullopt;
}

Untranslated::Untranslated()
{
    ++untranslatedDepth;
}

Untranslated::~Untranslated()
{
    --untranslatedDepth;
}

} // namespace cw
