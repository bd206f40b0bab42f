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
    void say(const ui::Utterance& utterance) override;
    void hush() override;
    std::optional<Phrase> take_trouble() override;

private:
    std::atomic<bool> has_failed_ = false;
    std::atomic<int> hushes_ = 0;
    std::optional<Worker> worker_; ///< Last, so that its jobs end while the rest is in place.
};

} // namespace platform
