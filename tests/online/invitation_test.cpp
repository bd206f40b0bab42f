#include "online/code.hpp"
#include "online/ticket.hpp"
#include "support/catch.hpp"

using online::read_invitation;
using online::server_addresses;
using online::Ticket;

TEST_CASE("A code is read however it was typed") {
    for (const char* typed : {"K0M2XP49C", "k0m 2xp 49c", "KOM-2XP-49C", " kom zxp 49c\r\n", "K0M\u00a02XP\u201349C"}) {
        CHECK(online::code_in(typed) == "K0M2XP49C");
    }
    for (const char* typed : {"", "K0M2XP49", "K0M2XP49CC", "K0M2XP49?", "K0M2XP49A"}) {
        CHECK_FALSE(online::code_in(typed));
    }
    CHECK(online::spaced("K0M2XP49C") == "K0M 2XP 49C");
}

TEST_CASE("No two characters of a code look alike") {
    for (const std::string_view alike : {"0ODQ", "1IL", "2Z", "5S", "6G", "8B", "UV"}) {
        const auto is_used = [](char letter) { return online::code_alphabet.find(letter) != std::string_view::npos; };
        CHECK(std::ranges::count_if(alike, is_used) == 1);
    }
}

TEST_CASE("A link is found in a message, with its server and any key") {
    const std::string token(32, 'a');
    const std::string server = GENERATE("http://192.168.1.7:8643", "https://example.org/drnim", "http://[::1]:80");
    const Ticket seat{server, "K0M2XP49C", token};
    CHECK(read_invitation(online::seat_link("swamp", seat)) == seat);
    const std::string link = online::invitation_link("drnim", seat);
    CHECK(link.find(token) == std::string::npos);
    for (const std::string& text :
         {link, "Come and play (" + link + ").", "<" + link + ">\r\nSee you", link + "&utm_x=1"}) {
        CHECK(read_invitation(text) == Ticket{server, "K0M2XP49C"});
    }
    CHECK(read_invitation("kom 2xp 49c.") == Ticket{"", "K0M2XP49C"});
}

TEST_CASE("A bad invitation is refused with its cause") {
    CHECK_THROWS_WITH(read_invitation("K0M"), "a code has 9 letters and numbers, such as K7M 2XP 49C");
    CHECK_THROWS_WITH(read_invitation("http://a/drnim/#join=K0M2XP49C.abc"),
                      "the key to the seat is cut short or mistyped");
    CHECK_THROWS_WITH(read_invitation(std::string(1001, 'x')), "it is too long for a code or a link");
    for (const char* link : {"file:///etc/#join=K0M2XP49C", "http://good.org@evil.org/#join=K0M2XP49C"}) {
        CHECK_THROWS_WITH(read_invitation(link), "a server's address looks like games.example.org or 192.168.1.7:8643");
    }
}

TEST_CASE("A link leads to the same server however its page is spelt") {
    for (const std::string page : {"", "/", "//", "//swamp", "/swamp//", "/swamp//index.html"}) {
        CHECK(online::read_invitation("a.org/class" + page + "#join=K7M2XP49C").server == "https://a.org/class");
    }
    const online::Ticket longest{"https://a.org/" + std::string(online::max_address_bytes - 6, 'x'), "K7M2XP49C"};
    CHECK(online::read_invitation(online::invitation_link("swamp", longest)) == longest);
}

TEST_CASE("A server's address gets the scheme that suits it") {
    using Addresses = std::vector<std::string>;
    CHECK(server_addresses(" Games.Example.org/ ") == Addresses{"https://games.example.org"});
    CHECK(server_addresses("192.168.1.7:8643") == Addresses{"http://192.168.1.7:8643"});
    CHECK(server_addresses("pi.local") == Addresses{"http://pi.local"});
    CHECK(server_addresses("HTTP://a.org/drnim/?x=1") == Addresses{"http://a.org", "http://a.org/drnim"});
    CHECK_THROWS(server_addresses(""));
    CHECK_THROWS(server_addresses("a.org/x\r\nHost: b"));
    CHECK(online::is_loopback("http://127.0.0.1:8643"));
    CHECK(online::is_loopback("http://localhost:1"));
    CHECK_FALSE(online::is_loopback("https://127.example.org"));
}
