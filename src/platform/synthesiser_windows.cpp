#ifdef _WIN32

#include "core/files.hpp"
#include "platform/voice.hpp"

#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

#include <cwchar>

namespace platform {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(const std::string& text) {
    return core::path_from_utf8(text).wstring();
}

/// COM, for as long as this lasts on its thread.
class Apartment {
public:
    Apartment() = default;
    ~Apartment() {
        if (is_entered_) {
            CoUninitialize();
        }
    }
    Apartment(const Apartment&) = delete;
    Apartment& operator=(const Apartment&) = delete;

private:
    bool is_entered_ = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
};

/// The language of a voice, or 0. It is the first of a list such as "409;9".
WORD language_of(ISpObjectToken& voice) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* list = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(L"Language", &list))) {
        return 0;
    }
    const unsigned long language = std::wcstoul(list, nullptr, 16);
    CoTaskMemFree(list);
    return PRIMARYLANGID(language);
}

/// The player's own voice if it has the language, or else the first that has; null for the player's own.
ComPtr<ISpObjectToken> voice_for(const std::string& tag) {
    const WORD wanted = PRIMARYLANGID(LocaleNameToLCID(wide(tag).c_str(), 0));
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> voices;
    if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&category))) ||
        FAILED(category->SetId(SPCAT_VOICES, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &voices))) {
        return nullptr;
    }
    // SAPI lists the player's own first.
    for (ComPtr<ISpObjectToken> voice; voices->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
        if (language_of(*voice.Get()) == wanted) {
            return voice;
        }
    }
    return nullptr;
}

class Sapi : public Synthesiser {
public:
    Sapi() { CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&voice_)); }

    bool is_open() const { return voice_.Get() != nullptr; }

    bool say(const ui::Utterance& utterance) override {
        if (std::exchange(language_, utterance.language) != utterance.language) {
            voice_->SetVoice(voice_for(language_).Get());
        }
        return SUCCEEDED(voice_->Speak(wide(utterance.text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr));
    }

    void hush() override { voice_->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr); }

private:
    Apartment apartment_;
    ComPtr<ISpVoice> voice_;
    std::string language_;
};

} // namespace

std::unique_ptr<Synthesiser> Synthesiser::open() {
    auto sapi = std::make_unique<Sapi>();
    return sapi->is_open() ? std::move(sapi) : nullptr;
}

Phrase Synthesiser::advice() {
    return tr("There is no voice to speak with. Add one in this device's settings.");
}

} // namespace platform

#endif
