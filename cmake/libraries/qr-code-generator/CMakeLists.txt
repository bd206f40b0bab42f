# Builds the library for other systems, since its own source has no CMake files. See scripts/lib/cross-libraries.sh.
cmake_minimum_required(VERSION 3.22)
project(qrcodegen LANGUAGES CXX)

add_library(qrcodegencpp STATIC cpp/qrcodegen.cpp)
install(TARGETS qrcodegencpp)
install(FILES cpp/qrcodegen.hpp DESTINATION include/qrcodegen)
