#include "ui/web_buttons.hpp"

#include "ui/clipboard.hpp"

namespace ui {

Button link_button(Context& context, std::function<std::string()> link) {
    const auto copy = [&context, link = std::move(link)] {
        if (copy_text(context, link())) {
            context.notices.confirm(tr("The link is copied. Paste it into a message."));
        }
    };
    return {.id = "copy-link", .label = tr("Copy link"), .on_press = copy, .icon = "link"};
}

std::vector<Button> with_link_button(std::vector<Button> buttons, Context& context, std::function<std::string()> line) {
    if (WebPage* page = context.devices.page) {
        buttons.push_back(link_button(context, [page, line = std::move(line)] { return page->link_to(line()); }));
    }
    return buttons;
}

Button leaving_button(const Context& context, std::function<void()> quit) {
    if (WebPage* page = context.devices.page) {
        return {.id = "front-page",
                .label = tr("More games"),
                .on_press = [page] { page->go_to_front_page(); },
                .icon = "games"};
    }
    return {.id = "quit", .label = tr("Quit"), .on_press = std::move(quit), .icon = "door"};
}

} // namespace ui
