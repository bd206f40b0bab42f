#pragma once

#include "core/assets.hpp"
#include "platform/sdl.hpp"
#include "platform/worker.hpp"
#include "ui/motion.hpp"

#include <SDL_mixer.h>

#include <map>
#include <optional>
#include <vector>

namespace platform {

struct Volumes {
    float music = 0;
    float effects = 0;

    bool operator==(const Volumes&) const = default;
};

/// The audio device, held for as long as this lives.
/// Decoding a sound can take several frames, so all the playing is done on another thread.
class SoundCard {
public:
    explicit SoundCard(core::Assets assets);
    ~SoundCard();
    SoundCard(const SoundCard&) = delete;
    SoundCard& operator=(const SoundCard&) = delete;

    /// If it is not, nothing else may be called.
    bool is_open() const { return is_open_; }

    void play(std::string effect, int semitones);
    /// An empty name fades the music out.
    void loop(std::string track, ui::Seconds from);
    /// At no volume the music stands still.
    void set_volumes(Volumes volumes);
    /// Ends all playing for good, and returns how far into its track the music was.
    ui::Seconds stop();

private:
    static void free_effect(Mix_Chunk* chunk);
    static void free_music(Mix_Music* music);

    struct Effect {
        std::vector<Uint8> samples; ///< Of a transposed effect, which its chunk does not own.
        Handle<Mix_Chunk, free_effect> chunk;
    };

    void start_effect(const std::string& name, int semitones);
    Mix_Chunk* recording(const std::string& name);
    Mix_Chunk* transposed(const std::string& name, int semitones);
    void start_music(const std::string& track, ui::Seconds from);
    void apply_volumes() const;

    core::Assets assets_;
    Subsystem audio_{SDL_INIT_AUDIO};
    bool is_open_;
    std::map<std::pair<std::string, int>, Effect> effects_;
    Handle<Mix_Music, free_music> music_;
    Volumes volumes_;
    std::optional<Worker> worker_;
};

} // namespace platform
