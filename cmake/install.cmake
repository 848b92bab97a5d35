include(CMakePackageConfigHelpers)

set(games_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/games)
install(TARGETS games EXPORT games-targets)
install(DIRECTORY include/games DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT games-targets NAMESPACE games:: DESTINATION ${games_package_dir})
write_basic_package_version_file(games-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/games-config.cmake ${PROJECT_BINARY_DIR}/games-config-version.cmake
        DESTINATION ${games_package_dir})
