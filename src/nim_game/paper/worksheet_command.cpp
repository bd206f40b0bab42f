#include "nim_game/paper/worksheet_command.hpp"

#include "cli/game_flags.hpp"
#include "core/choice.hpp"
#include "core/files.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"
#include "nim_game/paper/worksheet_pdf.hpp"
#include "ui/language.hpp"

#include <fmt/format.h>

#include <random>

namespace nim_game {
namespace {

constexpr const char* worksheet_group = "Worksheet, which also takes --seed and --lang";

/// The file is replaced by a rename, which must not befall a device or a pipe.
void check_replaceable(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!path.has_filename() ||
        (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored))) {
        throw core::InputError(
            verbatim(fmt::format("--out {} is not a regular file", core::in_quotes(core::utf8_of(path)))));
    }
}

} // namespace

void add_worksheet_command(cli::Flags& flags, WorksheetOptions& options) {
    flags.add_path({"--out", worksheet_group, "The PDF to write", "FILE"}, options.out);
    flags.add_value({"--topic", worksheet_group, "twins (the default), binary or worths", "NAME"},
                    [&options](const std::string& name) {
                        options.topic = core::choose(verbatim("--topic"), name, nim::all_topics);
                    });
    flags.add_value({"--paper", worksheet_group, "a4 (the default) or letter", "SIZE"},
                    [&options](const std::string& name) {
                        options.format = core::choose(verbatim("--paper"), name, paper::all_formats);
                    });
    cli::add_translated_command(
        flags, "worksheet",
        {"--piles", "--first", "--second", "--opponent", "--misere", "--max-take", "--rule", "--json"});
    flags.exclude("solve", {"--out", "--topic", "--paper"});
    flags.need_command({"--out", "--topic", "--paper"}, "worksheet, as in: drnim worksheet --out sheet.pdf");
}

void write_worksheet(const cli::Request& request, const WorksheetOptions& options, const core::Launch& launch,
                     const std::function<PrintShop()>& open_shop, const cli::Console& console) {
    if (request.operands) {
        throw core::InputError(
            verbatim(fmt::format("unexpected {}; the file goes after --out", core::in_quotes(*request.operands))));
    }
    if (!options.out) {
        throw core::InputError(verbatim("worksheet needs --out, as in: drnim worksheet --out sheet.pdf"));
    }
    check_replaceable(*options.out);
    const PrintShop shop = open_shop();
    const ui::Languages languages(shop.assets, shop.languages);
    const ui::Language language =
        languages.load(launch.language ? languages.code_named(*launch.language) : languages.usual().code);
    core::Random random(std::random_device{}());
    const std::uint64_t seed = launch.seed.value_or(new_sheet_number(random));
    core::write_file(*options.out, worksheet_pdf(nim::make_worksheet(options.topic, seed),
                                                 {shop.assets, language.catalogue(""), options.format}));
    console.print(fmt::format("Wrote {} with --topic {} --seed {}\n", core::one_line(core::utf8_of(*options.out)),
                              key_of(options.topic), seed));
}

} // namespace nim_game
