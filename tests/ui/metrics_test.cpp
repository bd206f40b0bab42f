#include "support/catch.hpp"
#include "ui/metrics.hpp"

TEST_CASE("A window shows at least the least view of its form, in its own proportions") {
    const auto [window, form, least] = GENERATE(table<ui::Size, ui::Form, ui::Size>({
        {{360, 640}, ui::Form::tall, ui::least_tall_view},
        {{390, 844}, ui::Form::tall, ui::least_tall_view},
        {{768, 1024}, ui::Form::tall, ui::least_tall_view},
        {{640, 360}, ui::Form::low, ui::least_low_view},
        {{844, 390}, ui::Form::low, ui::least_low_view},
        {{700, 700}, ui::Form::low, ui::least_low_view},
        {{800, 16}, ui::Form::low, ui::least_low_view},
        {{1024, 768}, ui::Form::wide, ui::least_wide_view},
        {{1366, 768}, ui::Form::wide, ui::least_wide_view},
        {{5120, 1440}, ui::Form::wide, ui::least_wide_view},
    }));
    CAPTURE(window.w, window.h);
    const ui::Size view = ui::view_of_window(window);
    CHECK(ui::form_of_view(view) == form);
    CHECK((view.w >= least.w && view.h >= least.h));
    CHECK(std::min(view.w - least.w, view.h - least.h) < 0.01F);
    CHECK(std::abs(view.w / view.h * window.h / window.w - 1) < 0.001F);
}

TEST_CASE("On a phone a control is 44 points and body text 14") {
    const float points_per_unit = 390 / ui::view_of_window({390, 844}).w;
    CHECK(ui::extent::control * points_per_unit >= 44);
    CHECK(ui::type::body * points_per_unit >= 14);
}
