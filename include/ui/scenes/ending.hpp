#pragma once

#include "ui/application.hpp"
#include "ui/scene.hpp"

namespace ui {

/// The end of the game on the table. A distant game ends here before the server has its last move, and goes on if the
/// server will not take that.
class EndingScene : public Scene {
public:
    std::string_view name() const final { return "result"; }
    void hear(const table::News& news) final;
    void enter() final { leave_if_outdated(); }
    void tick() override { leave_if_outdated(); }

protected:
    explicit EndingScene(Application& app) : application_(&app) {}

private:
    void leave_if_outdated();

    Application* application_;
    bool is_outdated_ = false;
};

} // namespace ui
