#include "platform/voice.hpp"

namespace platform {
namespace {

/// The worker's own, so that it is opened and closed on that thread.
std::unique_ptr<Synthesiser>& synthesiser() {
    thread_local std::unique_ptr<Synthesiser> own;
    return own;
}

/// A service that was restarted, or installed since the last try, is found again.
bool speak(const ui::Utterance& utterance) {
    std::unique_ptr<Synthesiser>& own = synthesiser();
    if (own && own->say(utterance)) {
        return true;
    }
    own.reset();
    own = Synthesiser::open();
    return own && own->say(utterance);
}

} // namespace

void SystemVoice::say(const ui::Utterance& utterance) {
    Worker& worker = worker_ ? *worker_ : worker_.emplace();
    worker.post([this, utterance, hushes = hushes_.load()] {
        if (hushes == hushes_ && !speak(utterance)) {
            has_failed_ = true;
        }
    });
}

void SystemVoice::hush() {
    ++hushes_;
    if (worker_) {
        worker_->post([] {
            if (synthesiser()) {
                synthesiser()->hush();
            }
        });
    }
}

std::optional<Phrase> SystemVoice::take_trouble() {
    return has_failed_.exchange(false) ? std::optional(Synthesiser::advice()) : std::nullopt;
}

} // namespace platform
