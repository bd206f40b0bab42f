#ifndef _WIN32

#include "platform/voice.hpp"

#ifdef DRNIM_SPEECHD

#include "platform/shared_library.hpp"

#include <speech-dispatcher/libspeechd.h>

#include <csignal>

namespace platform {
namespace {

class SpeechDispatcher : public Synthesiser {
public:
    SpeechDispatcher() {
        // Or the service's death would end the game.
        sigset_t broken_pipe;
        sigemptyset(&broken_pipe);
        sigaddset(&broken_pipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
        connection_ = library_.is_complete() ? open_("drnim", "main", nullptr, SPD_MODE_SINGLE) : nullptr;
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
    SharedLibrary library_{"libspeechd.so.2"};
    decltype(&spd_open) open_ = DRNIM_FUNCTION_OF(library_, spd_open);
    decltype(&spd_close) close_ = DRNIM_FUNCTION_OF(library_, spd_close);
    decltype(&spd_say) say_ = DRNIM_FUNCTION_OF(library_, spd_say);
    decltype(&spd_cancel) cancel_ = DRNIM_FUNCTION_OF(library_, spd_cancel);
    decltype(&spd_set_language) set_language_ = DRNIM_FUNCTION_OF(library_, spd_set_language);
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
