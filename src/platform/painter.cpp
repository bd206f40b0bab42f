#include "platform/painter.hpp"

#include "platform/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace platform {
namespace {

/// Half the height of a capital, by which a line is centred.
constexpr float half_cap_height = 0.345F;

constexpr SDL_Point least_tile{512, 256};

/// The poses of one thing are named THING-POSE, and each can stand in for the next for a frame or two.
std::string_view subject_of(std::string_view art) {
    const std::size_t last = art.find_last_of("-/");
    return last != art.npos && art[last] == '-' ? art.substr(0, last) : art;
}

ui::Sprite in_pixels(ui::Sprite sprite, const SDL_Rect& area) {
    sprite.rect = {0, 0, static_cast<float>(area.w), static_cast<float>(area.h)};
    return sprite;
}

Raster rasterise_tile(const ui::Figure& figure, const SDL_Rect& tile, float scale) {
    const std::string moved =
        fmt::format(R"svg(<g transform="translate({} {})">{}</g>)svg", static_cast<float>(-tile.x) / scale,
                    static_cast<float>(-tile.y) / scale, figure.markup);
    return {rasterise(moved, tile.w, tile.h, scale), {tile.x, tile.y}};
}

/// Where an image goes, from the corner of a shape that may be of another size than its own.
SDL_Rect stretched(const CachedImage& cached, const Wish& wish) {
    const SDL_Rect& area = cached.area;
    if (cached.wish.key == wish.key) {
        return area;
    }
    const SDL_Point own = cached.wish.size;
    return {area.x * wish.size.x / own.x, area.y * wish.size.y / own.y, area.w * wish.size.x / own.x,
            area.h * wish.size.y / own.y};
}

void cut(Blit& blit, const SDL_Rect& clip) {
    SDL_Rect part{};
    if (SDL_IntersectRect(&blit.area, &clip, &part) == SDL_FALSE) {
        part = {};
    }
    blit.source = {blit.source.x + part.x - blit.area.x, blit.source.y + part.y - blit.area.y};
    blit.area = part;
}

} // namespace

const std::vector<Blit>& Painter::paint(const ui::Drawing& drawing, const SDL_Rect& window, Patience patience) {
    // Enough for the poses of idle motion and the scene before, which grow with the window.
    constexpr std::size_t spare_bytes_per_pixel = 8;
    if (std::exchange(has_painted_, true)) {
        cache_.next_frame(spare_bytes_per_pixel * static_cast<std::size_t>(window.w) *
                          static_cast<std::size_t>(window.h));
    }
    window_ = window;
    scale_ = std::min(static_cast<float>(window.w) / drawing.view.w, static_cast<float>(window.h) / drawing.view.h);
    theme_ = drawing.art_theme;
    blits_.clear();
    placed_.clear();
    is_provisional_ = false;
    std::vector<std::pair<std::size_t, SDL_Rect>> clips;
    for (const ui::Item& item : drawing.items) {
        const ui::Rect rect = std::visit([](const auto& shape) { return shape.rect; }, item.shape);
        if (item.layer != ui::Layer::foreseen && !is_far_outside(rect)) {
            // A figure that came in parts would be worse than a later first frame, but scenery can fade in behind it.
            const bool is_scenery = rect.w * rect.h > 0.9F * drawing.view.w * drawing.view.h;
            urgency_ = item.is_arriving || (cache_.is_first_frame() && is_scenery) ? Urgency::wanted : Urgency::needed;
            const std::size_t first = blits_.size();
            std::visit([this](const auto& shape) { this->add(shape); }, item.shape);
            for (std::size_t blit = first; item.clip && blit < blits_.size(); ++blit) {
                clips.emplace_back(blit, pixels(*item.clip));
            }
        } else if (cache_.is_first_frame()) {
            // The next frame gets these ready, so that they take no core from this one.
            is_provisional_ = true;
        } else if (const ui::Sprite* sprite = std::get_if<ui::Sprite>(&item.shape)) {
            urgency_ = Urgency::foreseen;
            add(*sprite);
        }
    }
    cache_.fill_orders(patience);
    bool has_gaps = false;
    for (const Placed& placed : placed_) {
        has_gaps = !settle(placed) || has_gaps;
    }
    for (const auto& [blit, clip] : clips) {
        cut(blits_[blit], clip);
    }
    if (has_gaps) {
        is_provisional_ = true;
        blits_.insert(blits_.begin(), {.area = window, .color = ui::palette::night});
    }
    return blits_;
}

template <typename MakeRecipe>
void Painter::show(const Wish& wish, Urgency urgency, SDL_Point corner, ui::Color shade,
                   const MakeRecipe& make_recipe) {
    const CachedImage* cached = cache_.find(wish);
    if (cached == nullptr) {
        const bool can_wait = urgency == Urgency::needed && cache_.find_likeness(wish) != nullptr;
        cache_.order(wish, make_recipe(), can_wait ? Urgency::wanted : urgency);
    }
    if (urgency != Urgency::foreseen) {
        placed_.push_back({blits_.size(), wish, cached});
        blits_.push_back({{corner.x, corner.y, 0, 0}, shade});
    }
}

bool Painter::settle(const Placed& placed) {
    const CachedImage* cached = placed.cached != nullptr ? placed.cached : cache_.find(placed.wish);
    if (cached == nullptr) {
        is_provisional_ = true;
        cached = cache_.find_likeness(placed.wish);
    }
    if (cached == nullptr) {
        cache_.go_without(placed.wish);
        return false;
    }
    Blit& blit = blits_[placed.blit];
    const SDL_Rect area = stretched(*cached, placed.wish);
    blit.area = {blit.area.x + area.x, blit.area.y + area.y, area.w, area.h};
    blit.image = &cached->image;
    blit.image_key = cached->wish.key;
    blit.image_size = {area.w, area.h};
    constexpr int steps = ImageCache::fade_frames + 1;
    const int steps_left = cache_.frames_to_fade_in(*cached);
    blit.color.alpha = static_cast<Uint8>(blit.color.alpha * (steps - steps_left) / steps);
    return steps_left == 0;
}

// Only the corners are rasterised. With edges a whole number of pixels wide, the rest is plain rectangles.
void Painter::add(const ui::Box& box) {
    const SDL_Rect area = pixels(box.rect);
    const int half = std::min(area.w, area.h) / 2;
    const int edge = box.edge_width > 0 ? std::min(half, std::max(1, pixels(box.edge_width))) : 0;
    const int radius = std::min(half, std::max(edge, pixels(box.radius)));
    const int across = area.w - 2 * radius;
    const int down = area.h - 2 * radius;
    fill({area.x + edge, area.y + radius, area.w - 2 * edge, down}, box.fill);
    fill({area.x + radius, area.y + edge, across, radius - edge}, box.fill);
    fill({area.x + radius, area.y + area.h - radius, across, radius - edge}, box.fill);
    fill({area.x + radius, area.y, across, edge}, box.edge);
    fill({area.x + radius, area.y + area.h - edge, across, edge}, box.edge);
    fill({area.x, area.y + radius, edge, down}, box.edge);
    fill({area.x + area.w - edge, area.y + radius, edge, down}, box.edge);
    if (radius > 0) {
        corners(area, radius, edge, box);
    }
}

void Painter::corners(const SDL_Rect& area, int radius, int edge, const ui::Box& box) {
    const Wish wish{Hash(radius, edge, box.fill.rgb, box.fill.alpha, box.edge.rgb, box.edge.alpha).value()};
    const CachedImage* disc = cache_.find(wish);
    if (disc == nullptr) {
        disc = &cache_.add(wish, {disc_of(radius, edge, box.fill, box.edge)});
    }
    for (const SDL_Point corner : {SDL_Point{0, 0}, SDL_Point{1, 0}, SDL_Point{0, 1}, SDL_Point{1, 1}}) {
        const SDL_Rect place{area.x + corner.x * (area.w - radius), area.y + corner.y * (area.h - radius), radius,
                             radius};
        blits_.push_back(
            {place, {}, &disc->image, {corner.x * radius, corner.y * radius}, wish.key, {2 * radius, 2 * radius}});
    }
}

void Painter::add(const ui::Label& label) {
    if (label.outline > 0) {
        lettering(label, ui::palette::ink, label.outline);
    }
    lettering(label, label.color, 0);
}

void Painter::lettering(const ui::Label& label, ui::Color color, float outline) {
    const float size = label.size * scale_;
    // Its width tells it from the same text as it was set, and kept on disk, before the system had a font for it.
    const Wish wish{Hash(label.text, label.face, size, color.rgb, outline, scale_, pixels(label.rect.w)).value()};
    const CachedImage* cached = cache_.find(wish);
    if (cached == nullptr) {
        Lettering made = fonts_->render(
            {.text = label.text, .face = label.face, .size = size, .color = color, .outline = outline * scale_});
        cached = &cache_.add(wish, {std::move(made.surface), {0, -made.baseline}});
    }
    const int rim = pixels(outline);
    int left = pixels(label.rect.centre().x) - cached->area.w / 2;
    if (label.align == ui::Align::start) {
        left = pixels(label.rect.x) - rim;
    } else if (label.align == ui::Align::end) {
        left = pixels(label.rect.right()) - cached->area.w + rim;
    }
    placed_.push_back({blits_.size(), wish, cached});
    blits_.push_back({{left, pixels(label.rect.centre().y + label.size * half_cap_height), 0, 0}, label.color});
}

void Painter::add(const ui::Sprite& sprite) {
    const SDL_Rect area{pixels(sprite.rect.x), pixels(sprite.rect.y), pixels(sprite.rect.w), pixels(sprite.rect.h)};
    if (area.w <= 0 || area.h <= 0) {
        return;
    }
    const ui::Color shade = ui::Color{}.faded(sprite.opacity);
    const ui::Duotone tone = sprite.tone.value_or(ui::Duotone{});
    const std::uint64_t look =
        Hash(subject_of(sprite.art), sprite.degrees, sprite.pivot.x, sprite.pivot.y, tone.dark.rgb, tone.light.rgb)
            .value();
    const std::uint64_t key = Hash(look, sprite.art, theme_, area.w, area.h).value();
    if (dwarfs_window(area.w, area.h)) {
        const ui::Sprite sized = in_pixels(sprite, area);
        const auto recipe = [art = art_, sized, theme = theme_](const SDL_Rect& tile) {
            return art->render(sized, theme, tile);
        };
        add(Mural{key, {area.x, area.y}, reach_of(sized), shade, recipe});
        return;
    }
    show({key, {area.w, area.h}, look}, urgency_, {area.x, area.y}, shade, [&] {
        return [art = art_, sized = in_pixels(sprite, area), theme = theme_] { return art->render(sized, theme); };
    });
}

void Painter::add(const ui::Figure& figure) {
    const SDL_Rect area{0, 0, pixels(figure.rect.w), pixels(figure.rect.h)};
    const std::uint64_t look = figure.subject.empty() ? 0 : Hash(figure.subject).value();
    const std::uint64_t key = Hash(look, figure.markup, area.w, area.h, scale_).value();
    const SDL_Point corner{pixels(figure.rect.x), pixels(figure.rect.y)};
    const auto tile_maker = [&] {
        return [figure, scale = scale_](const SDL_Rect& tile) { return rasterise_tile(figure, tile, scale); };
    };
    if (dwarfs_window(area.w, area.h)) {
        add(Mural{key, corner, area, {}, tile_maker()});
    } else {
        show({key, {area.w, area.h}, look}, urgency_, corner, {}, [&] { return std::bind_front(tile_maker(), area); });
    }
}

void Painter::add(const Mural& mural) {
    const SDL_Rect seen{-mural.corner.x, -mural.corner.y, window_.w, window_.h};
    // Scenes slide sideways, so the rest of those rows is got ready too, unless it is long.
    const bool is_long = dwarfs_window(mural.reach.w, 0);
    const SDL_Rect wanted = is_long ? seen : SDL_Rect{mural.reach.x, seen.y, mural.reach.w, seen.h};
    // The rasteriser reads the whole picture again for each tile, so only a side that is too long is cut.
    const SDL_Point tile_size{is_long ? least_tile.x : mural.reach.w,
                              dwarfs_window(0, mural.reach.h) ? least_tile.y : mural.reach.h};
    for (const SDL_Rect& tile : tiles_of(mural.reach, tile_size, wanted)) {
        show({Hash(mural.key, tile.x, tile.y, tile.w, tile.h).value(), {tile.w, tile.h}},
             SDL_HasIntersection(&tile, &seen) == SDL_TRUE ? urgency_ : Urgency::foreseen, mural.corner, mural.shade,
             [&] { return std::bind_front(mural.recipe, tile); });
    }
}

void Painter::fill(const SDL_Rect& area, ui::Color color) {
    if (area.w > 0 && area.h > 0 && color.alpha > 0) {
        blits_.push_back({.area = area, .color = color});
    }
}

int Painter::pixels(float units) const {
    return static_cast<int>(std::floor(units * scale_ + 0.5F));
}

SDL_Rect Painter::pixels(const ui::Rect& rect) const {
    const int x = pixels(rect.x);
    const int y = pixels(rect.y);
    return {x, y, pixels(rect.right()) - x, pixels(rect.bottom()) - y};
}

bool Painter::dwarfs_window(int width, int height) const {
    return width > window_.w + window_.w / 2 || height > window_.h + window_.h / 2;
}

// A scene that slides in is thus rasterised ahead, or else a little in each frame.
bool Painter::is_far_outside(const ui::Rect& rect) const {
    const ui::Rect view{0, 0, static_cast<float>(window_.w) / scale_, static_cast<float>(window_.h) / scale_};
    return !overlap(view, rect.inset(-std::min(std::max(rect.w, rect.h), 100.F)));
}

} // namespace platform
