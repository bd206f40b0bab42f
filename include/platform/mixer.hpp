#pragma once

#include "core/assets.hpp"
#include "platform/sdl.hpp"
#include "platform/worker.hpp"
#include "ui/devices.hpp"

#include <SDL_mixer.h>

#include <map>
#include <optional>

namespace platform {

/// Music and effects. Until it is opened, and with no audio device, it is silent.
/// Decoding a sound can take several frames, so once it is open all its work is done on another thread.
class Mixer : public ui::Speaker {
public:
    explicit Mixer(core::Assets assets) : assets_(std::move(assets)) {}
    ~Mixer() override;
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    void open();
    void pause_music(bool paused);

    void play(std::string_view effect, int semitones) override;
    void loop(std::string_view track) override;
    void set_volumes(float music, float effects) override;

private:
    struct Effect {
        std::vector<Uint8> samples; ///< Of a transposed effect, which its chunk does not own.
        Handle<Mix_Chunk, Mix_FreeChunk> chunk;
    };

    void perform(std::function<void()> job);
    void start_effect(const std::string& name, int semitones);
    Mix_Chunk* recording(const std::string& name);
    Mix_Chunk* transposed(const std::string& name, int semitones);
    void start_music();
    void apply_volumes() const;

    core::Assets assets_;
    std::optional<Subsystem> audio_;
    bool is_open_ = false;
    std::map<std::pair<std::string, int>, Effect> effects_;
    Handle<Mix_Music, Mix_FreeMusic> music_;
    std::string track_;
    float music_volume_ = 0;
    float effects_volume_ = 0;
    bool music_paused_ = false;
    std::optional<Worker> worker_;
};

} // namespace platform
