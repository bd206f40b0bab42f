#include "ui/online/qr_code.hpp"

#include <fmt/format.h>
#include <qrcodegen/qrcodegen.hpp>

namespace ui {

QrCode::QrCode(const std::string& text) {
    const qrcodegen::QrCode code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    side_ = code.getSize();
    for (int y = 0; y < side_; ++y) {
        for (int x = 0, start = 0; x <= side_; ++x) {
            if (!code.getModule(x, y)) {
                path_ += x > start ? fmt::format("M{} {}H{}v1H{}z", start, y, x, start) : "";
                start = x + 1;
            }
        }
    }
}

void QrCode::draw(Canvas& canvas, const Rect& rect) const {
    constexpr float margin_modules = 4;
    const Rect card = rect.fitted({1, 1});
    canvas.box(card, radius::small, palette::white, {palette::ink, line::fine});
    const float module = (card.w - 2 * line::fine) / (static_cast<float>(side_) + 2 * margin_modules);
    canvas.add(Figure{card.inset(line::fine + margin_modules * module),
                      fmt::format(R"svg(<path transform="scale({:.4f})" d="{}" fill="#000000"/>)svg", module, path_)});
}

} // namespace ui
