find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# The systems' packages of these two have no CMake files that can be relied on.
find_path(DRNIM_RAPIDJSON_HEADERS rapidjson/encodedstream.h REQUIRED)
find_path(DRNIM_UTF8PROC_HEADERS utf8proc.h REQUIRED)
# Static where it can be, since its shared library's name differs between systems.
find_library(DRNIM_UTF8PROC NAMES libutf8proc.a utf8proc_static utf8proc REQUIRED)
add_library(drnim_text INTERFACE)
target_include_directories(drnim_text SYSTEM INTERFACE "${DRNIM_RAPIDJSON_HEADERS}" "${DRNIM_UTF8PROC_HEADERS}")
# Without this, Windows asks for a DLL. With it, a static and a shared library both link.
target_compile_definitions(drnim_text INTERFACE UTF8PROC_STATIC)
target_link_libraries(drnim_text INTERFACE "${DRNIM_UTF8PROC}")

find_path(DRNIM_QR_HEADERS qrcodegen/qrcodegen.hpp REQUIRED)
find_library(DRNIM_QR NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)
add_library(drnim_qr INTERFACE)
target_include_directories(drnim_qr SYSTEM INTERFACE "${DRNIM_QR_HEADERS}")
target_link_libraries(drnim_qr INTERFACE "${DRNIM_QR}")

find_path(DRNIM_HARU_HEADERS hpdf.h REQUIRED)
find_library(DRNIM_HARU NAMES hpdf libhpdf REQUIRED)
add_library(drnim_haru INTERFACE)
target_include_directories(drnim_haru SYSTEM INTERFACE "${DRNIM_HARU_HEADERS}")
target_link_libraries(drnim_haru INTERFACE "${DRNIM_HARU}")
