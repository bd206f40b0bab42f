#include "browser/page_devices.hpp"

#include "browser/page_task.hpp"
#include "core/files.hpp"

#include <nlohmann/json.hpp>

#include <bit>

namespace browser {
namespace {

using core::Json;

constexpr std::size_t most_widths = 4096;

class WorkerJob : public core::Jobs::Job {
public:
    WorkerJob(Page page, const Json& job) : task_(std::move(page), {"startJob", "answerOf", "endJob"}, job) {}

    std::optional<std::string> take_answer() override {
        const Json answer = task_.answer();
        return answer.is_null() ? std::nullopt : std::optional(answer.get<std::string>());
    }

private:
    PageTask task_;
};

} // namespace

float PageDevices::width(std::string_view text, ui::Face face) {
    std::map<std::string, float, std::less<>>& widths = widths_.at(static_cast<std::size_t>(face));
    if (const auto known = widths.find(text); known != widths.end()) {
        return known->second;
    }
    if (widths.size() >= most_widths) {
        widths.clear();
    }
    return widths[std::string(text)] = page_("measure", Json::array({text, face})).get<float>();
}

void PageDevices::play(std::string_view effect, int semitones) {
    page_("play", Json::array({effect, semitones}));
}

void PageDevices::loop(std::string_view track) {
    page_("loop", Json::array({track}));
}

void PageDevices::set_volumes(float music, float effects) {
    page_("setVolumes", Json::array({music, effects}));
}

void PageDevices::say(const ui::Utterance& utterance) {
    page_("say", Json::array({utterance.text, utterance.language}));
}

void PageDevices::hush() {
    page_("hush", Json::array());
}

std::optional<Phrase> PageDevices::take_trouble() {
    if (!std::exchange(is_voiceless, false)) {
        return std::nullopt;
    }
    return tr("There is no voice to speak with. Add one in this device's settings.");
}

std::optional<std::string> PageDevices::text() {
    if (!pasted) {
        page_("askToPaste", Json::array());
    }
    return pasted;
}

bool PageDevices::set_text(const std::string& text) {
    return page_("copy", Json::array({text})) == true;
}

void PageDevices::edit_text(const std::string& label, const std::string& text, bool is_number) {
    page_("editText", Json::array({label, text, is_number}));
}

void PageDevices::download(const std::string& name, const std::string& bytes) {
    // A message holds only text, so the bytes go through the module's own file system.
    constexpr const char* path = "/tmp/download";
    core::write_file(path, bytes);
    page_("download", Json::array({name, path}));
}

void PageDevices::choose_file() {
    page_("chooseFile", Json::array());
}

std::string PageDevices::link_to(const std::string& game_line) {
    return page_("linkTo", Json::array({game_line}));
}

std::string PageDevices::site() {
    return page_("site", Json::array());
}

void PageDevices::go_to_front_page() {
    page_("goToFrontPage", Json::array());
}

void PageDevices::fetch_language(const std::string& code) {
    page_("fetchLanguage", Json::array({code}));
}

// A function has the same address in every copy of a WebAssembly module.
std::unique_ptr<core::Jobs::Job> PageDevices::start(Work work, std::string question) {
    return std::make_unique<WorkerJob>(page_,
                                       Json{{"work", std::bit_cast<std::uintptr_t>(work)}, {"question", question}});
}

std::string do_job(const Json& job) {
    const core::Jobs::Work work = std::bit_cast<core::Jobs::Work>(job.at("work").get<std::uintptr_t>());
    // A worker is not cancelled, but ended.
    return work(job.at("question"), std::atomic<bool>(false));
}

} // namespace browser
