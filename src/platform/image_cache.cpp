#include "platform/image_cache.hpp"

#include <algorithm>
#include <utility>

namespace platform {
namespace {

using Instant = std::chrono::steady_clock::time_point;

std::shared_ptr<const Bitmap> packed(const Raster& raster) {
    return std::make_shared<const Bitmap>(raster.surface ? Bitmap(*raster.surface, raster.offset) : Bitmap());
}

std::int64_t pixels_in(const Wish& wish) {
    return std::int64_t{wish.size.x} * wish.size.y;
}

/// Roughly: most pictures take a half to twice as long.
std::chrono::nanoseconds time_to_make(const Wish& wish) {
    return std::chrono::microseconds(200) + std::chrono::nanoseconds(25) * pixels_in(wish);
}

} // namespace

const CachedImage* ImageCache::find(const Wish& wish) {
    if (const auto found = images_.find(wish.key); found != images_.end()) {
        found->second.last_used = frame_;
        if (wish.look != 0) {
            keys_by_look_[wish.look] = wish.key;
        }
        return &found->second;
    }
    const auto stocked = stock_.find(wish.key);
    return stocked == stock_.end() ? nullptr : &install(wish, stocked->second);
}

const CachedImage* ImageCache::find_likeness(const Wish& wish) {
    const auto known = keys_by_look_.find(wish.look);
    if (known == keys_by_look_.end()) {
        return nullptr;
    }
    CachedImage& cached = images_.at(known->second);
    const auto is_near = [](int one, int other) { return std::max(one, other) <= 3 * std::min(one, other); };
    if (!is_near(cached.wish.size.x, wish.size.x) || !is_near(cached.wish.size.y, wish.size.y)) {
        return nullptr;
    }
    cached.last_used = frame_;
    return &cached;
}

const CachedImage& ImageCache::add(const Wish& wish, const Raster& raster) {
    return install(wish, packed(raster));
}

CachedImage& ImageCache::install(const Wish& wish, const std::shared_ptr<const Bitmap>& bitmap) {
    constexpr std::size_t bookkeeping = 512;
    CachedImage& cached = images_[wish.key] = {.area = bitmap->area(), .wish = wish, .last_used = frame_};
    if (SDL_RectEmpty(&cached.area) == SDL_FALSE) {
        cached.image = screen_->adopt(bitmap);
    }
    has_grown_ = true;
    cached.bytes = bookkeeping + bitmap->bytes();
    if (wish.look != 0) {
        keys_by_look_[wish.look] = wish.key;
    }
    if (is_first_frame() || opening_.contains(wish.key)) {
        opening_[wish.key] = bitmap;
    }
    return cached;
}

void ImageCache::order(const Wish& wish, Recipe recipe, Urgency urgency) {
    const auto [entry, is_new] = orders_.try_emplace(wish.key);
    Order& order = entry->second;
    if (is_new) {
        const auto task = std::make_shared<std::packaged_task<std::shared_ptr<const Bitmap>()>>(
            [make = std::move(recipe)] { return packed(make()); });
        order = {wish, urgency, std::make_shared<Chore>([task] { (*task)(); }), task->get_future(), frame_};
    }
    urgency = order.is_missed ? std::max(urgency, Urgency::wanted) : urgency;
    order.urgency = std::exchange(order.last_ordered, frame_) == frame_ ? std::min(order.urgency, urgency) : urgency;
    if (is_first_frame()) {
        opening_.try_emplace(wish.key);
    }
}

std::vector<ImageCache::Order*> ImageCache::open_orders() {
    // One that is under way is let finish, since it may be a better likeness than the last.
    std::erase_if(orders_, [this](const auto& entry) {
        return entry.second.last_ordered != frame_ && entry.second.chore->claim();
    });
    std::vector<Order*> open;
    for (auto& [key, order] : orders_) {
        if (order.last_ordered == frame_) {
            open.push_back(&order);
        }
    }
    std::ranges::sort(open, {}, [](const Order* order) { return std::pair(order->urgency, -pixels_in(order->wish)); });
    return open;
}

void ImageCache::fill_orders(Patience patience) {
    if (orders_.empty()) {
        return;
    }
    const Instant deadline = std::chrono::steady_clock::now() + patience.value_or(std::chrono::microseconds());
    std::vector<Order*> open = open_orders();
    Crew::Chores chores;
    for (const Order* order : open) {
        chores.push_back(order->chore);
    }
    (crew_ ? *crew_ : crew_.emplace()).assign(std::move(chores));

    std::erase_if(open, [](const Order* order) { return order->urgency == Urgency::foreseen; });
    const auto is_awaited = [&](const Order* order) { return !patience || order->urgency == Urgency::needed; };
    for (const Order* order : open) {
        if (is_awaited(order) || std::chrono::steady_clock::now() + time_to_make(order->wish) < deadline) {
            order->chore->do_unless_claimed();
        }
    }
    for (const Order* order : open) {
        if (is_awaited(order)) {
            order->bitmap.wait();
        } else if (time_to_make(order->wish) < *patience) {
            order->bitmap.wait_until(deadline);
        }
    }
    take_in_finished();
}

void ImageCache::take_in_finished() {
    for (auto entry = orders_.begin(); entry != orders_.end();) {
        Order& order = entry->second;
        if (order.bitmap.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            ++entry;
            continue;
        }
        install(order.wish, order.bitmap.get()).opaque_at = order.is_missed ? frame_ + fade_frames : 0;
        entry = orders_.erase(entry);
    }
}

void ImageCache::go_without(const Wish& wish) {
    orders_.at(wish.key).is_missed = true;
}

int ImageCache::frames_to_fade_in(const CachedImage& cached) const {
    return static_cast<int>(std::max(cached.opaque_at, frame_) - frame_);
}

void ImageCache::next_frame(std::size_t spare_bytes) {
    // Most frames make nothing, and need not look through all the images.
    if (std::exchange(has_grown_, false)) {
        drop_spares(spare_bytes);
    }
    stock_.clear();
    ++frame_;
}

void ImageCache::drop_spares(std::size_t spare_bytes) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> unused;
    std::size_t bytes = 0;
    for (const auto& [key, cached] : images_) {
        if (cached.last_used != frame_) {
            unused.emplace_back(cached.last_used, key);
            bytes += cached.bytes;
        }
    }
    if (bytes <= spare_bytes) {
        return;
    }
    std::ranges::sort(unused);
    for (auto oldest = unused.begin(); bytes > spare_bytes; ++oldest) {
        const CachedImage& cached = images_.at(oldest->second);
        if (const auto known = keys_by_look_.find(cached.wish.look);
            known != keys_by_look_.end() && known->second == cached.wish.key) {
            keys_by_look_.erase(known);
        }
        bytes -= cached.bytes;
        images_.erase(oldest->second);
    }
}

Bitmaps ImageCache::take_opening() {
    std::erase_if(opening_, [](const auto& entry) { return entry.second == nullptr; });
    return std::exchange(opening_, {});
}

} // namespace platform
