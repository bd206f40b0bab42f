#ifndef _WIN32

#include "platform/voice.hpp"

#ifdef DRNIM_SPEECHD

#include "platform/sdl.hpp"

#include <speech-dispatcher/libspeechd.h>

#include <csignal>

#define DRNIM_SPD(name) find<decltype(&name)>(#name)

namespace platform {
namespace {

/// Loaded rather than linked, so that the games also start on systems that lack it.
class SpeechDispatcher : public Synthesiser {
    // These come first, since the members below are made from them.
    void* library_ = SDL_LoadObject("libspeechd.so.2"); ///< Never unloaded, since GLib cannot be.
    bool is_complete_ = true;

    template <typename Function>
    Function find(const char* name) {
        void* found = library_ == nullptr ? nullptr : SDL_LoadFunction(library_, name);
        is_complete_ = is_complete_ && found != nullptr;
        return reinterpret_cast<Function>(found);
    }

public:
    SpeechDispatcher() {
        // Or the service's death would end the game.
        sigset_t broken_pipe;
        sigemptyset(&broken_pipe);
        sigaddset(&broken_pipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
        connection_ = is_complete_ ? open_("drnim", "main", nullptr, SPD_MODE_SINGLE) : nullptr;
    }

    ~SpeechDispatcher() override {
        if (is_open()) {
            cancel_(connection_);
            close_(connection_);
        }
    }

    SpeechDispatcher(const SpeechDispatcher&) = delete;
    SpeechDispatcher& operator=(const SpeechDispatcher&) = delete;

    bool is_open() const { return connection_ != nullptr; }

    bool say(const ui::Utterance& utterance) override {
        // A "text" waits for the messages before it, and the next message cuts it short.
        return set_language_(connection_, utterance.language.c_str()) == 0 &&
               say_(connection_, utterance.yields ? SPD_TEXT : SPD_MESSAGE, utterance.text.c_str()) >= 0;
    }

    void hush() override { cancel_(connection_); }

private:
    decltype(&spd_open) open_ = DRNIM_SPD(spd_open);
    decltype(&spd_close) close_ = DRNIM_SPD(spd_close);
    decltype(&spd_say) say_ = DRNIM_SPD(spd_say);
    decltype(&spd_cancel) cancel_ = DRNIM_SPD(spd_cancel);
    decltype(&spd_set_language) set_language_ = DRNIM_SPD(spd_set_language);
    SPDConnection* connection_ = nullptr;
};

} // namespace

std::unique_ptr<Synthesiser> Synthesiser::open() {
    auto service = std::make_unique<SpeechDispatcher>();
    return service->is_open() ? std::move(service) : nullptr;
}

Phrase Synthesiser::advice() {
    return tr("There is no voice to speak with. Install speech-dispatcher and espeak-ng.");
}

} // namespace platform

#else

namespace platform {

std::unique_ptr<Synthesiser> Synthesiser::open() {
    return nullptr;
}

Phrase Synthesiser::advice() {
    return tr("This copy of the game cannot speak. The one in a browser can.");
}

} // namespace platform

#endif
#endif
