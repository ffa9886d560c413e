// Prints 1 or 0 for each array on standard input, from the listing enrolled as argv[1].
#include <iostream>
#include <map>
#include <string>
#include <vector>

using CanJump = bool (*)(std::vector<int>&);

static std::map<std::string, CanJump>& listings() {
    static std::map<std::string, CanJump> all;
    return all;
}

// Each listing is a translation unit of its own, which calls this before main.
bool enrol(const char* id, CanJump canJump) { return listings().emplace(id, canJump).second; }

int main(int, char** argv) {
    CanJump canJump = listings().at(argv[1]);
    for (std::size_t n; std::cin >> n;) {
        std::vector<int> nums(n);
        for (int& value : nums) {
            std::cin >> value;
        }
        std::cout << canJump(nums);
    }
}
