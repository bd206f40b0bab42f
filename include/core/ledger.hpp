#pragma once

#include "core/store.hpp"

#include <utility>

namespace core {

/// A value and its file, such as what a player has earned.
template <typename Value>
class Ledger {
public:
    using Edit = std::function<void(Value&)>;

    struct Codec {
        Value (*read)(const Json&);         ///< Throws as a `Store::Reader` does.
        void (*write)(const Value&, Json&); ///< Leaves alone the keys that it does not know.
    };

    /// `store` must outlive the ledger.
    Ledger(Store& store, Document document, Codec codec)
        : store_(&store), document_(std::move(document)), codec_(codec) {
        store_->load(document_, [this](const Json& json) { saved_ = codec_.read(json); });
        current_ = saved_;
    }

    const Value& get() const { return current_; }

    /// Applies a change to what is on disk now, so that a second copy of the game loses nothing. Changes that could
    /// not be written are kept and tried again with the next, so `edit` must own what it captures.
    void change(Edit edit) {
        unsaved_.push_back(std::move(edit));
        // If the file has gone or been damaged since, what it last held is the best start.
        Value next = saved_;
        const auto read = [this, &next](const Json& json) { next = codec_.read(json); };
        const auto write = [this, &next](Json& json) {
            for (const Edit& unsaved : unsaved_) {
                unsaved(next);
            }
            codec_.write(next, json);
        };
        if (store_->update(document_, read, write)) {
            saved_ = current_ = next;
            unsaved_.clear();
        } else {
            unsaved_.back()(current_);
        }
    }

    /// Takes in what another copy of the game has written since.
    void refresh() {
        change([](Value& /*value*/) {});
    }

private:
    Store* store_;
    Document document_;
    Codec codec_;
    Value saved_;   ///< As last read or written.
    Value current_; ///< With the unsaved changes.
    std::vector<Edit> unsaved_;
};

} // namespace core
