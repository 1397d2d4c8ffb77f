// Every sound of the games, for sound_play.
#ifndef ART_SOUNDS_H
#define ART_SOUNDS_H

#include "engine/audio/audio.h"

typedef enum sound_id {
    SOUND_HOVER, ///< Focus moves.
    SOUND_CLICK,
    SOUND_BACK,
    SOUND_REFUSE, ///< That cannot be done now.

    SOUND_TICK, ///< A second of a countdown, or one of the last three.
    SOUND_GO,
    SOUND_FANFARE,
    SOUND_LOSE,
    SOUND_CHEER,
    SOUND_MEDAL, ///< A medal, a record or a streak.

    SOUND_FOOTSTEP,
    SOUND_SWING,
    SOUND_STAGGER,
    SOUND_BOUNCE, ///< A ball lands, or a barrel is bumped.
    SOUND_CHIME,  ///< Raise it with sound_scale_pitch.

    SOUND_NOCK,
    SOUND_CREAK,
    SOUND_TWANG,
    SOUND_WHOOSH,
    SOUND_THUD,        ///< An arrow in straw.
    SOUND_THUD_GROUND, ///< An arrow in turf.

    SOUND_HORN, ///< An order.
    SOUND_DRUM, ///< A change of formation.
    SOUND_VOLLEY,
    SOUND_FALL, ///< A soldier is lost.

    // These loop: the cue's volume is their level.
    SOUND_WIND,
    SOUND_MARCH,
    SOUND_TUNE,
    SOUND_COUNT
} sound_id_t;

extern const sound_bank_t SOUNDS;

/// The pitch that is `step` notes up the tune's major scale, from 0. It stops rising after 14.
float sound_scale_pitch(int step);

#endif
