#pragma once

#include "online/entry.hpp"
#include "ui/application.hpp"
#include "ui/online/trouble.hpp"
#include "ui/text_field.hpp"

namespace ui {

/// A dialog that asks a server for a game, tells of any failure, and goes to the board when the game has come.
class EntryScene : public Scene {
public:
    bool is_overlay() const override { return true; }
    void tick() override;

protected:
    explicit EntryScene(Application& app);

    /// The game has come. Unless a scene has something to ask first, it is played.
    virtual void arrived() { play(); }
    virtual void failed(online::Entry::Failure /*failure*/) {}
    /// Enter was pressed in the nickname.
    virtual void submit() {}

    void begin(online::Entry::Plan plan);
    void play();
    void complain(Phrase trouble) { trouble_.tell(app_->context, std::move(trouble)); }
    bool is_asking() const { return is_asking_; }
    /// The last failure may be for a wrong address.
    bool doubts_server() const;
    /// None, with a complaint, if it will not do.
    std::optional<std::string> nickname();

    void draw_nickname(Column& column);
    void draw_note(Column& column, const Phrase& advice) const { trouble_.write(column, is_asking_, advice); }
    Button retry_button();
    Button server_button();

    Application* app_;
    std::string picture_; ///< That the others will see.
    std::optional<online::Entry> entry_;

private:
    void try_again();

    TextField nickname_;
    Trouble trouble_;
    bool is_asking_ = false;
};

} // namespace ui
