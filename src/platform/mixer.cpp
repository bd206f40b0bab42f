#include "platform/mixer.hpp"

#include <algorithm>

namespace platform {
namespace {

constexpr ui::Seconds shortest_wait = 0.5;
constexpr ui::Seconds longest_wait = 10;

} // namespace

void Mixer::open() {
    is_open_ = true;
    take_card();
}

void Mixer::pause_music(bool paused) {
    music_paused_ = paused;
    apply_volumes();
}

void Mixer::notice(const SDL_Event& event, ui::Seconds now) {
    // Whichever device it names, since sdl2-compat gives ours the same number as one that we never opened.
    if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0) {
        release_card();
        lost_at_ = now;
        next_try_ = now + shortest_wait;
    }
}

void Mixer::recover(ui::Seconds now) {
    if (next_try_ && now >= *next_try_) {
        next_try_ = now + std::clamp((now - lost_at_) / 4, shortest_wait, longest_wait);
        take_card();
    }
}

void Mixer::play(std::string_view effect, int semitones) {
    if (card_) {
        card_->play(std::string(effect), semitones);
    }
}

void Mixer::loop(std::string_view track) {
    if (track == track_) {
        return;
    }
    track_ = track;
    track_position_ = 0;
    if (card_) {
        card_->loop(track_, 0);
    }
}

void Mixer::set_volumes(float music, float effects) {
    if (Volumes{music, effects} == volumes_) {
        return;
    }
    const bool was_wanted = is_wanted();
    volumes_ = {music, effects};
    if (!is_wanted()) {
        release_card();
    } else if (was_wanted) {
        apply_volumes();
    } else {
        take_card();
    }
}

void Mixer::take_card() {
    if (!is_wanted()) {
        return;
    }
    if (!card_.emplace(assets_).is_open()) {
        card_.reset();
        return;
    }
    next_try_.reset();
    apply_volumes();
    card_->loop(track_, track_position_);
}

void Mixer::release_card() {
    if (card_) {
        track_position_ = card_->stop();
        card_.reset();
    }
}

void Mixer::apply_volumes() {
    if (card_) {
        card_->set_volumes({music_paused_ ? 0 : volumes_.music, volumes_.effects});
    }
}

} // namespace platform
