#pragma once

#include "support/rig.hpp"

#include <regex>

/// A player who has only keys and ears. A test that goes through this alone knows nothing that was not spoken.
class BlindPlayer {
public:
    explicit BlindPlayer(Rig& rig) : rig_(&rig) { listen(); }

    /// All that is said until the game has been quiet for a while, with a line for each utterance.
    const std::string& listen() {
        constexpr int quiet_steps = 25;
        heard_.clear();
        for (int quiet = 0; quiet < quiet_steps; ++quiet) {
            rig_->shell().frame();
            for (const ui::Utterance& utterance : std::exchange(rig_->mouth.said, {})) {
                heard_ += utterance.text + "\n";
                quiet = 0;
            }
            rig_->wait(0.1);
        }
        return heard_;
    }

    const std::string& press(const std::string& key) {
        rig_->key(key);
        return listen();
    }

    /// Goes round with Tab until a control is called so.
    void find(const std::string& pattern) {
        constexpr int most_controls = 120;
        for (int tabs = 0; !std::regex_search(heard_, std::regex("(^|\n)" + pattern + "[^\n]*\n$")); ++tabs) {
            if (tabs == most_controls) {
                throw std::runtime_error("never heard " + pattern + ", but " + heard_);
            }
            rig_->key("Tab");
            rig_->shell().frame();
            heard_ = rig_->mouth.said.empty() ? "" : rig_->mouth.said.front().text + "\n";
            rig_->mouth.said.clear();
        }
    }

    const std::string& choose(const std::string& pattern) {
        find(pattern);
        return press("Enter");
    }

    const std::string& heard() const { return heard_; }
    bool has_heard(std::string_view words) const { return heard_.find(words) != std::string::npos; }

    /// The groups of the last match in what was heard; none if there is no match.
    std::vector<std::string> caught(const std::string& pattern) const {
        const std::regex form(pattern);
        std::vector<std::string> groups;
        for (std::sregex_iterator match(heard_.begin(), heard_.end(), form), end; match != end; ++match) {
            groups.assign(match->begin() + 1, match->end());
        }
        return groups;
    }

private:
    Rig* rig_;
    std::string heard_;
};
