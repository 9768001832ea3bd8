#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    string bits, digits;
    cin >> n >> bits;
    for (; n > 0; n /= 2)
        digits = to_string(n % 2) + digits;
    cout << digits << endl << stoi(bits, nullptr, 2) << endl;
}
