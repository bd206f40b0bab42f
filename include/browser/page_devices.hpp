#pragma once

#include "browser/page.hpp"
#include "core/jobs.hpp"
#include "ui/devices.hpp"

#include <array>
#include <map>

namespace browser {

/// The browser's fonts, sound, speech, clipboard and dialogs, and a Web Worker for each job.
class PageDevices : public ui::Typesetter,
                    public ui::Speaker,
                    public ui::Voice,
                    public ui::Clipboard,
                    public ui::WebPage,
                    public core::Jobs {
public:
    explicit PageDevices(Page page) : page_(std::move(page)) {}

    ui::Devices devices() { return {*this, *this, *this, *this, this}; }

    float width(std::string_view text, ui::Face face) override;
    /// Another font has arrived.
    void forget_widths() { widths_ = {}; }

    void play(std::string_view effect, int semitones) override;
    void loop(std::string_view track) override;
    void set_volumes(float music, float effects) override;

    void say(const ui::Utterance& utterance) override;
    void hush() override;
    std::optional<Phrase> take_trouble() override;
    /// The page has found that it cannot speak.
    bool is_voiceless = false;

    std::optional<std::string> text() override;
    bool set_text(const std::string& text) override;
    /// What the player is pasting. At any other time a page may not see the clipboard.
    std::optional<std::string> pasted;

    void edit_text(const std::string& label, const std::string& text, bool is_number) override;
    void download(const std::string& name, const std::string& bytes) override;
    void choose_file() override;
    std::string link_to(const std::string& game_line) override;
    std::string site() override;
    void go_to_front_page() override;
    void fetch_language(const std::string& code) override;

    std::unique_ptr<Job> start(Work work, std::string question) override;

private:
    Page page_;
    std::array<std::map<std::string, float, std::less<>>, 3> widths_; ///< By face.
};

/// Does a job that `PageDevices::start` has described, in a worker's copy of the program.
std::string do_job(const core::Json& job);

} // namespace browser
