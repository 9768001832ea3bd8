#include <iostream>
#include <string>
using namespace std;

int main() {
    string x, y, z;
    cin >> x >> y >> z;
    cout << stoi(x, nullptr, 16) + stoi(y, nullptr, 8) - stoi(z, nullptr, 2) << endl;
}
