#pragma once

#include "core/files.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <regex>
#include <sstream>

/// A PDF as Poppler reads it. Any warning of Poppler's fails the test.
class Printed {
public:
    struct Word {
        std::string text;
        float left = 0;
        float top = 0;
        float right = 0;
        float bottom = 0;
    };

    struct Picture {
        int width = 0;
        int height = 0;
        bool has_colour = false;
        int clear_margin = 0; ///< In points, to the nearest ink from any edge.
        double inked = 0;     ///< The share of the page that is dark.
    };

    explicit Printed(const std::string& bytes) { core::write_file(folder_.path() / "in.pdf", bytes); }

    std::string info() const { return output_of("pdfinfo in.pdf"); }
    std::string fonts() const { return output_of("pdffonts in.pdf"); }

    /// In the order in which it was drawn, with single spaces.
    std::string text(int page) const {
        return std::regex_replace(output_of("pdftotext -raw" + only(page) + "in.pdf -"), std::regex("\\s+"), " ");
    }

    std::vector<Word> words(int page) const {
        const std::string html = output_of("pdftotext -bbox" + only(page) + "in.pdf -");
        static const std::regex pattern(R"re(xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">([^<]*)<)re");
        std::vector<Word> found;
        for (std::sregex_iterator next(html.begin(), html.end(), pattern); next != std::sregex_iterator(); ++next) {
            const std::smatch& parts = *next;
            found.push_back(
                {parts[5], std::stof(parts[1]), std::stof(parts[2]), std::stof(parts[3]), std::stof(parts[4])});
        }
        return found;
    }

    /// At a pixel to the point.
    Picture picture(int page) const {
        const std::string image = output_of("pdftoppm -r 72" + only(page) + "in.pdf");
        Picture seen;
        std::string kind;
        std::istringstream(image) >> kind >> seen.width >> seen.height;
        seen.clear_margin = seen.width;
        const char* pixel = image.data() + std::ssize(image) - std::ptrdiff_t{3} * seen.width * seen.height;
        for (int y = 0; y < seen.height; ++y) {
            for (int x = 0; x < seen.width; ++x, pixel += 3) {
                seen.has_colour = seen.has_colour || pixel[0] != pixel[1] || pixel[1] != pixel[2];
                if (const auto light = static_cast<unsigned char>(pixel[0]); light < 255) {
                    seen.clear_margin = std::min({seen.clear_margin, x, y, seen.width - 1 - x, seen.height - 1 - y});
                    seen.inked += (255 - light) / 255.0 / seen.width / seen.height;
                }
            }
        }
        return seen;
    }

private:
    static std::string only(int page) { return " -f " + std::to_string(page) + " -l " + std::to_string(page) + " "; }

    std::string output_of(const std::string& command) const {
        const int status = std::system(("cd '" + folder_.path().string() + "' && " + command + " >out 2>err").c_str());
        CAPTURE(command);
        REQUIRE(core::read_file(folder_.path() / "err").empty());
        REQUIRE(status == 0);
        return core::read_file(folder_.path() / "out", 4 * core::max_file_bytes);
    }

    TempFolder folder_;
};
