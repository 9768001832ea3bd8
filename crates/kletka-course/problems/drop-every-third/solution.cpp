#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    cin >> s;
    int n = s.size();
    string result = "";
    for (int i = 0; i < n; i++) {
        if (i % 3 != 0) {
            result += s[i];
        }
    }
    cout << result << endl;
}
