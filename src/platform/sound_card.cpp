#include "platform/sound_card.hpp"

#include "core/files.hpp"
#include "platform/mixer_library.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace platform {
namespace {

constexpr int sample_rate = 44100;
constexpr int stereo = 2;
constexpr int buffer_frames = 1024;
constexpr int channel_count = 6;

// SDL2_mixer clips as it adds. So all is mixed this much too quietly for that, and then made up under a soft ceiling.
constexpr float headroom = 0.4F;
constexpr float make_up = 4;
constexpr float knee = 0.6F;
constexpr float ceiling = 0.88F;

const MixerLibrary& sdl_mixer() {
    static const MixerLibrary library;
    return library;
}

void SDLCALL limit(void* /*user*/, Uint8* stream, int length) {
    constexpr float full_scale = 32768;
    void* start = stream;
    for (Sint16& sample : std::span(static_cast<Sint16*>(start), static_cast<std::size_t>(length) / sizeof(Sint16))) {
        float level = static_cast<float>(sample) * make_up / full_scale;
        if (const float over = std::abs(level) - knee; over > 0) {
            level = std::copysign(knee + (ceiling - knee) * std::tanh(over / (ceiling - knee)), level);
        }
        sample = static_cast<Sint16>(level * full_scale);
    }
}

int mixer_volume(float volume) {
    return static_cast<int>(std::lround(volume * headroom * MIX_MAX_VOLUME));
}

} // namespace

void SoundCard::free_effect(Mix_Chunk* chunk) {
    sdl_mixer().free_effect(chunk);
}

void SoundCard::free_music(Mix_Music* music) {
    sdl_mixer().free_music(music);
}

SoundCard::SoundCard(core::Assets assets)
    : assets_(std::move(assets)),
      is_open_(audio_.is_running() && sdl_mixer().is_complete() &&
               sdl_mixer().open_device(sample_rate, AUDIO_S16SYS, stereo, buffer_frames, nullptr, 0) == 0) {
    if (is_open_) {
        // While a sound server restarts, SDL would otherwise take the card itself and so lock the server out.
        SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
        sdl_mixer().allocate_channels(channel_count);
        sdl_mixer().set_post_mix(limit, nullptr);
        worker_.emplace();
    }
}

SoundCard::~SoundCard() {
    if (is_open_) {
        worker_.reset();
        // Freeing a track waits for its fade, which never ends while it is paused.
        sdl_mixer().halt_music();
        music_.reset();
        effects_.clear();
        sdl_mixer().close_device();
        sdl_mixer().quit();
    }
}

void SoundCard::play(std::string effect, int semitones) {
    worker_->post([this, name = std::move(effect), semitones] { start_effect(name, semitones); });
}

void SoundCard::loop(std::string track, ui::Seconds from) {
    worker_->post([this, name = std::move(track), from] { start_music(name, from); });
}

void SoundCard::set_volumes(Volumes volumes) {
    worker_->post([this, volumes] {
        volumes_ = volumes;
        apply_volumes();
    });
}

ui::Seconds SoundCard::stop() {
    worker_.reset();
    return music_ ? std::max(0.0, sdl_mixer().music_position(music_.get())) : 0;
}

void SoundCard::start_effect(const std::string& name, int semitones) {
    if (volumes_.effects > 0) {
        Mix_Chunk* chunk = semitones == 0 ? recording(name) : transposed(name, semitones);
        // With every channel busy the oldest sound gives way, so that the newest press is always heard.
        if (sdl_mixer().play_effect(-1, chunk, 0) < 0) {
            sdl_mixer().play_effect(sdl_mixer().oldest_channel(-1), chunk, 0);
        }
    }
}

Mix_Chunk* SoundCard::recording(const std::string& name) {
    Effect& effect = effects_[{name, 0}];
    if (!effect.chunk) {
        const std::string file = core::utf8_of(assets_.find("sound/" + name + ".ogg"));
        effect.chunk.reset(sdl_mixer().load_effect(file.c_str()));
        if (!effect.chunk) {
            fail("cannot read the sound " + file);
        }
    }
    return effect.chunk.get();
}

Mix_Chunk* SoundCard::transposed(const std::string& name, int semitones) {
    Effect& effect = effects_[{name, semitones}];
    if (effect.chunk) {
        return effect.chunk.get();
    }
    // Samples that are said to be at a higher rate come out shorter, and so higher.
    Mix_Chunk* source = recording(name);
    const int rate = static_cast<int>(sample_rate * std::exp2(semitones / 12.0));
    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, AUDIO_S16SYS, stereo, rate, AUDIO_S16SYS, stereo, sample_rate) < 0) {
        return source;
    }
    std::vector<Uint8> work(source->abuf, source->abuf + source->alen);
    work.resize(work.size() * static_cast<std::size_t>(conversion.len_mult));
    conversion.buf = work.data();
    conversion.len = static_cast<int>(source->alen);
    if (SDL_ConvertAudio(&conversion) != 0) {
        return source;
    }
    effect.samples.assign(work.begin(), work.begin() + conversion.len_cvt);
    effect.chunk.reset(sdl_mixer().wrap_samples(effect.samples.data(), static_cast<Uint32>(effect.samples.size())));
    return effect.chunk.get();
}

void SoundCard::start_music(const std::string& track, ui::Seconds from) {
    constexpr int fade_milliseconds = 500;
    if (track.empty()) {
        sdl_mixer().fade_out_music(fade_milliseconds);
        return;
    }
    sdl_mixer().halt_music();
    const std::string file = core::utf8_of(assets_.find("music/" + track + ".ogg"));
    music_.reset(sdl_mixer().load_music(file.c_str()));
    if (!music_) {
        fail("cannot read the music " + file);
    }
    // A place that was reached in another track may lie past this one's end.
    sdl_mixer().fade_in_music(music_.get(), -1, fade_milliseconds,
                              from < sdl_mixer().music_duration(music_.get()) ? from : 0);
    apply_volumes();
}

void SoundCard::apply_volumes() const {
    sdl_mixer().set_effects_volume(-1, mixer_volume(volumes_.effects));
    sdl_mixer().set_music_volume(mixer_volume(volumes_.music));
    // Music that nobody hears is not decoded.
    volumes_.music == 0 ? sdl_mixer().pause_music() : sdl_mixer().resume_music();
}

} // namespace platform
