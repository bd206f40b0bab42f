#pragma once

#include "platform/sound_card.hpp"
#include "ui/devices.hpp"

#include <optional>

namespace platform {

/// Music and effects. Until it is opened, and with no audio device, it is silent.
/// It holds the device only while a volume is up, and gets it back when the system has taken it away.
class Mixer : public ui::Speaker {
public:
    explicit Mixer(core::Assets assets) : assets_(std::move(assets)) {}

    void open();
    void pause_music(bool paused);
    /// Takes note if the event tells that the device is lost.
    void notice(const SDL_Event& event, ui::Seconds now);
    /// Tries for a lost device, less often the longer it stays away.
    void recover(ui::Seconds now);

    void play(std::string_view effect, int semitones) override;
    void loop(std::string_view track) override;
    void set_volumes(float music, float effects) override;

private:
    bool is_wanted() const { return is_open_ && volumes_ != Volumes{}; }
    void take_card();
    void release_card();
    void apply_volumes();

    core::Assets assets_;
    bool is_open_ = false;
    std::optional<SoundCard> card_;
    std::string track_;
    ui::Seconds track_position_ = 0; ///< When the card was last released.
    Volumes volumes_;
    bool music_paused_ = false;
    ui::Seconds lost_at_ = 0;
    std::optional<ui::Seconds> next_try_;
};

} // namespace platform
