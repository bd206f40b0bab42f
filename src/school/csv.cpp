#include "school/csv.hpp"

#include "core/text.hpp"

#include <iomanip>
#include <sstream>

namespace school {
namespace {

std::string as_text(const std::string& text) {
    // Wide forms and other dashes count too.
    const std::string plain = core::plain_text(text);
    return core::trimmed(plain).find_first_of("=+-@.0123456789") == 0 ? "'" + text : text;
}

} // namespace

std::string csv_of(const std::vector<CsvRow>& rows) {
    std::ostringstream out;
    out << "\xEF\xBB\xBF";
    for (const CsvRow& row : rows) {
        for (const CsvCell& cell : row) {
            out << (&cell == row.data() ? "" : ",");
            if (const std::string* text = std::get_if<std::string>(&cell)) {
                out << std::quoted(as_text(*text), '"', '"');
            } else {
                out << std::get<std::size_t>(cell);
            }
        }
        out << "\r\n";
    }
    return out.str();
}

} // namespace school
