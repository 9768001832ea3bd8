#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string s;
    cin >> s;
    vector<long long> stack;
    bool ok = true;
    for (char c : s) {
        if (c >= '0' && c <= '9') {
            stack.push_back(c - '0');
        } else if (stack.size() < 2) {
            ok = false;
        } else {
            long long b = stack.back();
            stack.pop_back();
            long long a = stack.back();
            stack.pop_back();
            if (c == '+') {
                stack.push_back(a + b);
            } else if (c == '-') {
                stack.push_back(a - b);
            } else {
                stack.push_back(a * b);
            }
        }
    }
    if (ok && stack.size() == 1) {
        cout << stack.back() << "\n";
    } else {
        cout << "ERROR\n";
    }
}
