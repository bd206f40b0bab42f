#pragma once

#include "platform/shared_library.hpp"

#include <SDL_mixer.h>

// Debian's SDL2_mixer brings in synthesisers and codecs that take a third as long to load as the whole of a start.
#ifdef DRNIM_MIXER_NAMES
#define DRNIM_MIXER(member, function) decltype(&(function)) member = DRNIM_FUNCTION_OF(library, function)
#else
#define DRNIM_MIXER(member, function) decltype(&(function)) member = &(function)
#endif

namespace platform {

/// SDL2_mixer, which on Linux is loaded only when sound is first wanted.
struct MixerLibrary {
#ifdef DRNIM_MIXER_NAMES
    SharedLibrary library{DRNIM_MIXER_NAMES};
    /// If it is not, nothing may be called.
    bool is_complete() const { return library.is_complete(); }
#else
    static bool is_complete() { return true; }
#endif

    DRNIM_MIXER(open_device, Mix_OpenAudioDevice);
    DRNIM_MIXER(close_device, Mix_CloseAudio);
    DRNIM_MIXER(quit, Mix_Quit);
    DRNIM_MIXER(allocate_channels, Mix_AllocateChannels);
    DRNIM_MIXER(set_post_mix, Mix_SetPostMix);
    DRNIM_MIXER(load_effect, Mix_LoadWAV);
    DRNIM_MIXER(wrap_samples, Mix_QuickLoad_RAW);
    DRNIM_MIXER(free_effect, Mix_FreeChunk);
    DRNIM_MIXER(play_effect, Mix_PlayChannel);
    DRNIM_MIXER(oldest_channel, Mix_GroupOldest);
    DRNIM_MIXER(set_effects_volume, Mix_Volume);
    DRNIM_MIXER(load_music, Mix_LoadMUS);
    DRNIM_MIXER(free_music, Mix_FreeMusic);
    DRNIM_MIXER(fade_in_music, Mix_FadeInMusicPos);
    DRNIM_MIXER(fade_out_music, Mix_FadeOutMusic);
    DRNIM_MIXER(halt_music, Mix_HaltMusic);
    DRNIM_MIXER(pause_music, Mix_PauseMusic);
    DRNIM_MIXER(resume_music, Mix_ResumeMusic);
    DRNIM_MIXER(set_music_volume, Mix_VolumeMusic);
    DRNIM_MIXER(music_position, Mix_GetMusicPosition);
    DRNIM_MIXER(music_duration, Mix_MusicDuration);
};

} // namespace platform

#undef DRNIM_MIXER
