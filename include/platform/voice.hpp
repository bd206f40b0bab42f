#pragma once

#include "platform/worker.hpp"
#include "ui/devices.hpp"

#include <atomic>
#include <memory>

namespace platform {

/// A connection to the system's speech: speech-dispatcher, or on Windows SAPI. Its calls may wait, and come from one
/// thread, on which it also ends.
class Synthesiser {
public:
    /// Null if the system has none.
    static std::unique_ptr<Synthesiser> open();
    /// What to do about that.
    static Phrase advice();

    virtual ~Synthesiser() = default;
    /// False if it has gone.
    virtual bool say(const ui::Utterance& utterance) = 0;
    virtual void hush() = 0;
};

/// Speaks from a thread of its own, and starts nothing until there is something to say.
class SystemVoice : public ui::Voice {
public:
    SystemVoice() = default;
    ~SystemVoice() override;
    SystemVoice(const SystemVoice&) = delete;
    SystemVoice& operator=(const SystemVoice&) = delete;

    void say(const ui::Utterance& utterance) override;
    void hush() override;
    std::optional<Phrase> take_trouble() override;

private:
    bool speak(const ui::Utterance& utterance);

    std::unique_ptr<Synthesiser> synthesiser_; ///< Only the worker touches it.
    std::atomic<bool> has_failed_ = false;
    std::atomic<int> hushes_ = 0;
    std::optional<Worker> worker_;
};

} // namespace platform
