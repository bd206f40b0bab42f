#pragma once

#include "ui/canvas.hpp"

namespace ui {

/// A text as a QR code, worked out once.
class QrCode {
public:
    explicit QrCode(const std::string& text);

    /// Dark on white, with its margin, in the middle of `rect`.
    void draw(Canvas& canvas, const Rect& rect) const;

private:
    int side_ = 0;
    std::string path_; ///< In modules.
};

} // namespace ui
