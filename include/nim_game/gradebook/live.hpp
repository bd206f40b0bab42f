#pragma once

#include "nim_game/gradebook/gradebook.hpp"
#include "nim_game/scenes.hpp"
#include "school/teacher_link.hpp"

namespace nim_game {

/// A live class, for all of its teacher's screens.
struct LiveClass {
    school::TeacherLink link;
    std::optional<Gradebook> book{};   ///< None until the server has answered.
    Phrase fault{};                    ///< Why its assignment cannot be shown.
    std::optional<nim::Setup> board{}; ///< That pairs were last given.

    /// Null if they have gone.
    const school::Pupil* pupil(std::uint64_t id) const;
};

/// Keeps the class up to date while it is on top.
class LiveScene : public ui::Scene {
public:
    bool is_overlay() const final { return true; }
    void tick() override;
    void draw(ui::Gui& gui) final;

protected:
    LiveScene(App& app, std::shared_ptr<LiveClass> live) : app_(&app), live_(std::move(live)) {}

    virtual void draw_dialog(ui::Gui& gui) = 0;
    /// Empty while all is well.
    Phrase trouble() const;

    App* app_;
    std::shared_ptr<LiveClass> live_;
};

/// For the projector: the code and how many have joined, and nobody's results.
ScenePtr class_invitation_scene(App& app, std::shared_ptr<LiveClass> live);
/// These two need the gradebook to have come. With no `pupil`, everyone is to be paired.
ScenePtr pairing_scene(App& app, std::shared_ptr<LiveClass> live, std::optional<std::uint64_t> pupil);
ScenePtr pupil_scene(App& app, std::shared_ptr<LiveClass> live, std::uint64_t pupil);

} // namespace nim_game
