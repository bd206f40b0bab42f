#include "platform/voice.hpp"

#include <future>

namespace platform {

SystemVoice::~SystemVoice() {
    if (worker_) {
        ++hushes_;
        std::promise<void> closed;
        const std::future<void> closing = closed.get_future();
        worker_->post([&] {
            synthesiser_.reset();
            closed.set_value();
        });
        closing.wait();
        worker_.reset();
    }
}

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
        worker_->post([this] {
            if (synthesiser_) {
                synthesiser_->hush();
            }
        });
    }
}

std::optional<Phrase> SystemVoice::take_trouble() {
    return has_failed_.exchange(false) ? std::optional(Synthesiser::advice()) : std::nullopt;
}

bool SystemVoice::speak(const ui::Utterance& utterance) {
    if (synthesiser_ && synthesiser_->say(utterance)) {
        return true;
    }
    // A service that was restarted, or installed since the last try, is found again.
    synthesiser_.reset();
    synthesiser_ = Synthesiser::open();
    return synthesiser_ && synthesiser_->say(utterance);
}

} // namespace platform
