#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/reach.hpp"
#include "swamp/threats.hpp"

#include <algorithm>

using namespace swamp;
using namespace test;

namespace {

/// The animals after the action, or why it is refused.
std::string play(const std::string& animals, const std::string& text) {
    State state = state_of(animals, 3);
    const std::string cause = refusal([&] { validate(pond(), state, action(text)); });
    if (!cause.empty()) {
        return cause;
    }
    apply(pond(), state, action(text));
    return picture(state);
}

std::string targets(const std::string& animals, Verb verb) {
    return names(destinations(pond(), state_of(animals), area(animals.substr(0, 2)), verb));
}

} // namespace

TEST_CASE("A fly moves one step to an empty area; R5: of any terrain; R10: without having to evolve") {
    CHECK(play("J0:0f", "J0 move I1") == "I1:0f*");
    CHECK(play("J0:0f", "J0 move J1") == "J1:0f*");
    CHECK(play("J0:0f", "J0 move J4") == "J4:0f*");
    CHECK(play("J0:0f", "J0 move J2") == "J2 is not next to J0");
    CHECK(play("J0:0f", "J0 move J4 J2") == "a fly's \"move\" takes 1 step, not 2");
    CHECK(play("J0:0f J1:0f", "J0 move J1") == "J1 holds one of the player's own animals");
}

TEST_CASE("R12: flies never capture") {
    CHECK(play("J0:0f J1:1f", "J0 move J1") == "a fly cannot eat the fly on J1");
    CHECK(play("J0:0f J4:1f", "J0 evolve J4") == "a fly cannot eat the fly on J4");
    CHECK(play("J0:0f J1:1f", "J0 eat") == "a fly has no action \"eat\"");
}

TEST_CASE("A fly evolves on a lily pad; R8: and is spent; R10: never standing still") {
    CHECK(play("J0:0f", "J0 evolve J4") == "J4:0g*");
    CHECK(play("J4:0g*", "J4 eat") == "the frog on J4 is spent");
    CHECK(play("J0:0f", "J0 evolve J1") == "a fly evolves only on a lily pad");
    CHECK(play("J4:0f", "J4 evolve") == "a fly's \"evolve\" takes 1 step, not 0");
}

TEST_CASE("A fly doubles from dirt to dirt; R13: the newcomer is spent") {
    CHECK(play("J0:0f", "J0 double N1") == "J0:0f* N1:0f*");
    CHECK(play("J0:0f", "J0 double J1") == "a fly doubles only from dirt to dirt");
    CHECK(play("J1:0f", "J1 double J0") == "a fly doubles only from dirt to dirt");
    CHECK(targets("J0:0f I1:1f", Verb::double_up) == "N1");
}

TEST_CASE("A fly takes no action") {
    CHECK(play("J0:0f", "J0 no_action") == "J0:0f*");
    CHECK(play("J0:0g", "J0 no_action") == "a frog has no action \"no_action\"");
}

TEST_CASE("A frog jumps over any animal, and eats only an enemy fly") {
    CHECK(play("J0:0g J4:1f", "J0 move J4 J2") == "J2:0g* J4:1f");
    CHECK(play("J0:0g J2:1f J4:1s", "J0 move J4 J2") == "J2:0g* J4:1s");
    CHECK(play("J0:0g J2:1g", "J0 move J4 J2") == "a frog cannot eat the frog on J2");
    CHECK(play("J0:0g J2:0f", "J0 move J4 J2") == "J2 holds one of the player's own animals");
    CHECK(play("J0:0g", "J0 move J4") == "a frog's \"move\" takes 2 steps, not 1");
}

TEST_CASE("R14: a jump is a path, which may end beside its start but not on it") {
    CHECK(play("J0:0g", "J0 move J1 J4") == "J4:0g*");
    CHECK(play("J0:0g", "J0 move J1 J0") == "the path visits J0 twice");
    CHECK(targets("A1:0g", Verb::move) == "A3 D0 E2");
}

TEST_CASE("A frog evolves on water; R15: eating as it lands; R10: or stays a frog") {
    CHECK(play("J0:0g", "J0 evolve J3 K2") == "K2:0s*");
    CHECK(play("J0:0g K2:1f", "J0 evolve J3 K2") == "K2:0s*");
    CHECK(play("J0:0g", "J0 move J3 K2") == "K2:0g*");
    CHECK(play("J0:0g", "J0 evolve J3 J2") == "a frog evolves only on water");
}

TEST_CASE("A frog devolves by one step; R9: also when it eats") {
    CHECK(play("J0:0g", "J0 devolve J1") == "J1:0f*");
    CHECK(play("J0:0g J1:1f", "J0 devolve J1") == "J1:0f*");
    CHECK(play("J0:0g", "J0 devolve") == "a frog's \"devolve\" takes 1 step, not 0");
}

TEST_CASE("R16: a frog eats every enemy fly beside it, or none") {
    CHECK(play("J4:0g J0:1f J1:2f* J2:0f J3:1g K2:1f", "J4 eat") == "J2:0f J3:1g J4:0g* K2:1f");
    CHECK(play("J4:0g", "J4 eat") == "J4:0g*");
}

TEST_CASE("A snake moves exactly three steps, and eats an enemy fly or frog on the last") {
    CHECK(play("I1:0s", "I1 move J1 J2 K2") == "K2:0s*");
    CHECK(play("I1:0s K2:1f", "I1 move J1 J2 K2") == "K2:0s*");
    CHECK(play("I1:0s K2:1g", "I1 move J1 J2 K2") == "K2:0s*");
    CHECK(play("I1:0s K2:1s", "I1 move J1 J2 K2") == "a snake cannot eat the snake on K2");
    CHECK(play("I1:0s", "I1 move J1 J0 I1") == "the path visits I1 twice");
    CHECK(play("I1:0s", "I1 move J1 J2 J1") == "the path visits J1 twice");
}

TEST_CASE("R17: any animal blocks a snake") {
    CHECK(play("I1:0s J1:0f", "I1 move J1 J2 K2") == "the animal on J1 is in the way");
    CHECK(play("I1:0s J2:1f", "I1 move J1 J2 K2") == "the animal on J2 is in the way");
    CHECK(play("I1:0s J1:1f J2:1s", "I1 exchange J1 J2") == "the animal on J1 is in the way");
}

TEST_CASE("A snake devolves within two steps; R18: a longer way to the same meal keeps the snake") {
    CHECK(play("J0:0s J2:1g", "J0 devolve J4 J2") == "J2:0g*");
    CHECK(play("J0:0s J2:1g", "J0 move J4 J2") == "a snake's \"move\" takes 3 steps, not 2");
    CHECK(play("J0:0s J2:1g", "J0 move J1 J4 J2") == "J2:0s*");
    CHECK(play("J0:0s", "J0 devolve J1 J4 J2") == "a snake's \"devolve\" takes 0 to 2 steps, not 3");
}

TEST_CASE("R19: a boxed-in snake can only devolve on the spot") {
    CHECK(distinct_actions(pond(), state_of("A1:0s A0:0f A2:0f"), area("A1")) == std::vector{action("A1 devolve")});
    CHECK(play("A1:0s", "A1 devolve") == "A1:0g*");
}

TEST_CASE("A snake displaces; R21: its player places the fly, which keeps its owner and is spent") {
    CHECK(play("I1:0s J1:2f", "I1 displace J1>E0") == "E0:2f* J1:0g*");
    CHECK(play("I1:0s J1:1f", "I1 displace J0 J1>J4 J2") == "J2:0g* J4:1f*");
    CHECK(play("I1:0s J1:1f", "I1 displace J1>J2 J2>K2 K2>K0") == "K0:1f* K2:0g*");
    CHECK(play("I1:0s J1:1f", "I1 displace J1>K2") == "the fly on J1 must go to an empty area next to it");
    CHECK(play("I1:0s J1:1f", "I1 displace J1") == "the fly on J1 must go to an empty area next to it");
}

TEST_CASE("R20: a displacement pushes at least one enemy fly, and eats nothing") {
    CHECK(play("I1:0s", "I1 displace J1") == "a \"displace\" must push a fly");
    CHECK(play("I1:0s", "I1 displace J1>J2") == "there is no fly to push on J1");
    CHECK(play("I1:0s J1:0f", "I1 displace J1>E0") == "the animal on J1 is not an enemy fly");
    CHECK(play("I1:0s J1:1f J2:1g", "I1 displace J1>E0 J2") == "the animal on J2 is not an enemy fly");
    CHECK(play("I1:0s J1:1f", "I1 devolve J1>E0") == "only the steps of a \"displace\" push flies");
}

TEST_CASE("R22: the snake fills the area it stands on, but not those it has left") {
    CHECK(play("I1:0s J1:1f", "I1 displace J1>I1") == "the fly on J1 must go to an empty area next to it");
    CHECK(play("I1:0s J1:1f", "I1 displace J0 J1>I1") == "I1:1f* J1:0g*");
}

TEST_CASE("A fly with no room is removed, and the snake may carry on") {
    CHECK(play("A0:0s A1:1f A2:1f", "A0 displace A1 A2>A3") == "A2:0g* A3:1f*");
    const State state = state_of("A0:0s A1:1f A3:1g");
    CHECK(play(picture(state), "A0 displace A1>A2 A2") == "A2:0g* A3:1g");
    CHECK(names(victims_of(pond(), state, action("A0 displace A1>A2 A2"))) == "A1");
}

TEST_CASE("A snake exchanges with an enemy snake within three steps") {
    CHECK(play("J0:0s J1:1s K0:2f", "J0 exchange J1") == "K0:2f");
    CHECK(play("I1:0s K2:1s K0:2f", "I1 exchange J1 J2 K2") == "K0:2f");
    CHECK(play("J0:0s J1:1g", "J0 exchange J1") == "there is no enemy snake on J1");
    CHECK(play("J0:0s J1:0s", "J0 exchange J1") == "there is no enemy snake on J1");
}

TEST_CASE("Only an animal of the player to move acts, on areas that exist") {
    CHECK(play("J0:1f", "J0 move J1") == "the fly on J0 is another player's");
    CHECK(play("J0:0f", "J1 move J2") == "there is no animal on J1");
    CHECK(simple_actions(pond(), state_of("J0:0f"), area("J1")).empty());
    CHECK(refusal([] { validate(pond(), state_of("J0:0f"), {.from = Area{65}}); }) ==
          "an area of the action is not on the board");
    CHECK(refusal([] {
              validate(pond(), state_of("J0:0s"), {area("J0"), Verb::displace, 4});
          }) == "a snake's \"displace\" takes 1 to 3 steps, not 4");
}

TEST_CASE("Of two actions that end alike, the simpler is the distinct one") {
    const auto actions = distinct_actions(pond(), state_of("A0:0s A1:1f A2:0f"), area("A0"));
    CHECK(play("A0:0s A1:1f A2:0f", "A0 displace A1") == play("A0:0s A1:1f A2:0f", "A0 devolve A1"));
    CHECK(std::ranges::count(actions, action("A0 devolve A1")) == 1);
    CHECK(std::ranges::count(actions, action("A0 displace A1")) == 0);
}

TEST_CASE("An enemy threatens what it could remove, also while it is spent") {
    CHECK(threats_to(pond(), state_of("J0:0f J1:1f J2:1g* J3:0g A1:0f"), Player{0}) ==
          std::vector<Threat>{{action("J2 move J1 J0"), AreaSet(area("J0")), 1, AreaSet(area("J0"))}});
}
