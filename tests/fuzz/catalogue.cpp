#include "core/catalogue.hpp"

#include "fuzz.hpp"

#include <nlohmann/json.hpp>

// No wording, however wrong its placeholders, keeps a phrase from being worded.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view text(data, size);
    core::Catalogue catalogue;
    accepted([&] {
        catalogue.lay_over(core::parse_json(text));
        return true;
    });
    const core::Json message{{"id", "Take {count} from {organ}"}, {"forms", core::Json::array({text})}};
    catalogue.lay_over({{"messages", core::Json::array({message})}});
    const core::Phrase take = core::trn("Take {count} from {organ}", "Take all {count} from {organ}", size);
    catalogue.word(core::Phrase(take).with("organ", core::tr("Lungs")));
    return 0;
}
